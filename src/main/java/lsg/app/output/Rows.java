package lsg.app.output;

import java.lang.reflect.RecordComponent;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * A result, to be read once. Each row has a value for each column: null, a scalar, a list or a map.
 */
public record Rows(List<String> columns, Iterator<List<@Nullable Object>> values)
    implements Iterable<List<@Nullable Object>> {
  /** Some columns of some rows. */
  public static Rows of(List<String> columns, Stream<Row> rows) {
    return new Rows(
        columns,
        rows.map(row -> columns.stream().<@Nullable Object>map(row::get).toList()).iterator());
  }

  /** Records with a column for each component, as a procedure yields them. */
  public static <R extends Record> Rows of(Class<R> type, List<R> records) {
    List<RecordComponent> parts = List.of(type.getRecordComponents());
    return new Rows(
        parts.stream().map(RecordComponent::getName).toList(),
        records.stream()
            .map(
                record ->
                    parts.stream().<@Nullable Object>map(part -> value(record, part)).toList())
            .iterator());
  }

  private static @Nullable Object value(Record record, RecordComponent part) {
    try {
      return part.getAccessor().invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public Iterator<List<@Nullable Object>> iterator() {
    return values;
  }

  public boolean isEmpty() {
    return !values.hasNext();
  }

  public Stream<Row> stream() {
    return StreamSupport.stream(spliterator(), false).map(this::row);
  }

  public List<Row> list() {
    return stream().toList();
  }

  public Rows select(String... kept) {
    return of(List.of(kept), stream());
  }

  public Rows where(Predicate<Row> test) {
    return of(columns, stream().filter(test));
  }

  public Rows limit(long count) {
    return of(columns, stream().limit(count));
  }

  private Row row(List<@Nullable Object> cells) {
    Map<String, @Nullable Object> row = new LinkedHashMap<>();
    for (int column = 0; column < cells.size(); column++) {
      row.put(columns.get(column), cells.get(column));
    }
    return new Row(row);
  }
}
