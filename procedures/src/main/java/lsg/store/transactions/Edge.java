package lsg.store.transactions;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A relationship that should exist: its end node's id, and its properties. Null means absent. */
public record Edge(long end, List<String> keys, @Nullable Object... values) {
  public static Edge to(long end) {
    return new Edge(end, List.of());
  }
}
