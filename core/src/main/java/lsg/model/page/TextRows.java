package lsg.model.page;

import java.util.List;
import java.util.function.Function;

/** A table of strings in a compact stored form. */
public final class TextRows {
  private TextRows() {}

  /** Each value is stored as its {@code toString}. */
  public static <T> byte[] encode(List<T> rows, Function<T, List<?>> values) {
    var out = new Packer();
    out.number(rows.size());
    for (T row : rows) {
      List<?> cells = values.apply(row);
      out.number(cells.size());
      cells.forEach(cell -> out.string(String.valueOf(cell)));
    }
    return out.finish();
  }

  public static <T> List<T> decode(byte[] encoded, Function<List<String>, T> row) {
    var in = new Unpacker(encoded);
    return in.list(at -> row.apply(in.list(cell -> in.string())));
  }
}
