package lsg.app.output;

import java.io.IOException;
import lsg.Labelled;

/** The forms that a result can take. */
public enum Format implements Labelled {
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
