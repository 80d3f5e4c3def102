package lsg.app.output;

import java.io.IOException;
import java.io.Writer;
import lsg.Labelled;

/** The forms that a result can take. */
public enum Format implements Labelled {
  TABLE,
  JSON,
  CSV;

  /** Without this at its start, Excel does not take a CSV file for UTF-8. */
  public static final String BYTE_ORDER_MARK = "\ufeff";

  /** Writes a whole file that the user has named. */
  public void writeFile(Rows rows, Writer out) throws IOException {
    out.write(this == CSV ? BYTE_ORDER_MARK : "");
    write(rows, out);
  }

  /**
   * Writes a whole file by way of standard output. Programs read such files too, so CSV is marked
   * only if it must be.
   */
  public void writeRedirected(Rows rows, Writer out) throws IOException {
    if (this == CSV) {
      CsvOutput.writeMarkedUnlessAscii(rows, out);
      out.flush();
    } else {
      write(rows, out);
    }
  }

  public void write(Rows rows, Writer out) throws IOException {
    switch (this) {
      case TABLE -> TableOutput.write(rows, out);
      case JSON -> JsonOutput.write(rows, out);
      case CSV -> CsvOutput.write(rows, out);
    }
    out.flush();
  }
}
