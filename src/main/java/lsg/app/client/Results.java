package lsg.app.client;

import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lsg.app.output.Rows;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import org.neo4j.driver.types.Entity;
import org.neo4j.driver.types.Path;

/** Turns the driver's results into plain rows. */
public final class Results {
  private static final Pattern PRIVATE_PROPERTY = Pattern.compile("lsg[A-Z]\\w+");

  private Results() {}

  /** Waits for the first row, so that a failed query prints nothing. */
  public static Rows rows(Result result) {
    var unused = result.hasNext();
    return rows(result.keys(), result.stream());
  }

  public static Rows rows(List<String> columns, Stream<Record> records) {
    return new Rows(columns, records.map(Results::values).iterator());
  }

  private static List<@Nullable Object> values(Record record) {
    return record.values().stream()
        .<@Nullable Object>map(value -> plain(value.asObject()))
        .toList();
  }

  private static @Nullable Object plain(@Nullable Object value) {
    if (value == null
        || value instanceof String
        || value instanceof Number
        || value instanceof Boolean) {
      return value;
    }
    if (value instanceof List<?> list) {
      return list.stream().map(Results::plain).toList();
    }
    if (value instanceof Map<?, ?> map) {
      Map<String, @Nullable Object> plain = new TreeMap<>();
      map.forEach((key, item) -> plain.put(String.valueOf(key), plain(item)));
      return plain;
    }
    if (value instanceof Entity entity) {
      Map<String, Object> properties = new HashMap<>(entity.asMap());
      properties.keySet().removeIf(PRIVATE_PROPERTY.asMatchPredicate());
      return plain(properties);
    }
    if (value instanceof Path path) {
      List<Object> steps = new ArrayList<>(List.of(path.start()));
      path.forEach(segment -> steps.addAll(List.of(segment.relationship().type(), segment.end())));
      return plain(steps);
    }
    return value instanceof byte[] bytes
        ? Base64.getEncoder().encodeToString(bytes)
        : value.toString();
  }
}
