package lsg.app.output;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A row of a result, or a map within one, read by the names of its columns. */
public record Row(Map<?, ?> values) {
  public @Nullable Object get(String column) {
    return values.get(column);
  }

  public String text(String column) {
    return (String) required(column);
  }

  public long number(String column) {
    return ((Number) required(column)).longValue();
  }

  /** A list of strings; empty if it is null. */
  public List<String> texts(String column) {
    return get(column) instanceof List<?> list
        ? list.stream().map(String::valueOf).toList()
        : List.of();
  }

  public Row row(String column) {
    return new Row((Map<?, ?>) required(column));
  }

  public List<Row> rows(String column) {
    return ((List<?>) required(column)).stream().map(item -> new Row((Map<?, ?>) item)).toList();
  }

  private Object required(String column) {
    return requireNonNull(get(column), column);
  }
}
