package lsg.app.output;

import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A result, to be read once. Each row has a value for each column: null, a scalar, a list or a map.
 */
public record Rows(List<String> columns, Iterator<List<@Nullable Object>> values)
    implements Iterable<List<@Nullable Object>> {
  @Override
  public Iterator<List<@Nullable Object>> iterator() {
    return values;
  }
}
