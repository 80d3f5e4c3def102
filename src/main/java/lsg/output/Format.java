package lsg.output;

import java.io.IOException;

/** The forms that a result can take. */
public enum Format {
  TABLE,
  JSON,
  CSV;

  public void write(Rows rows, java.io.Writer out) throws IOException {
    switch (this) {
      case TABLE -> TableOutput.write(rows, out);
      case JSON -> JsonOutput.write(rows, out);
      case CSV -> CsvOutput.write(rows, out);
    }
    out.flush();
  }
}
