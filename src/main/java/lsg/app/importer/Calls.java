package lsg.app.importer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.SimpleQueryRunner;

/**
 * Calls the plugin's internal procedures that yield nothing. For a small site a statement costs
 * more than what it does, so the calls for several sites can be gathered.
 */
final class Calls {
  /** In the order in which one site needs them. */
  enum Procedure {
    BEGIN("begin"),
    PUT_PAGES("putPages"),
    PUT_SAMPLES("putSamples"),
    PUT_RESOURCES("putResources"),
    REDIRECT("redirect"),
    REMOVE("remove"),
    FINISH("finish");

    private final String name;

    Procedure(String name) {
      this.name = name;
    }
  }

  private final SimpleQueryRunner tx;
  private final boolean gather;
  private final Map<Procedure, List<List<?>>> waiting = new EnumMap<>(Procedure.class);

  /** With {@code gather}, nothing runs before {@link #flush}. */
  Calls(SimpleQueryRunner tx, boolean gather) {
    this.tx = tx;
    this.gather = gather;
  }

  void add(Procedure procedure, @Nullable Object... arguments) {
    waiting.computeIfAbsent(procedure, unused -> new ArrayList<>()).add(Arrays.asList(arguments));
    if (!gather) {
      flush();
    }
  }

  /** Runs one statement for all the calls of each procedure. */
  void flush() {
    for (Procedure procedure : List.copyOf(waiting.keySet())) {
      List<List<?>> calls = requireNonNull(waiting.remove(procedure));
      String arguments =
          IntStream.range(0, calls.get(0).size())
              .mapToObj(at -> "each[" + at + "]")
              .collect(Collectors.joining(", "));
      tx.run(
              "UNWIND $calls AS each CALL lsg.internal.%s(%s)".formatted(procedure.name, arguments),
              Map.of("calls", calls))
          .consume();
    }
  }
}
