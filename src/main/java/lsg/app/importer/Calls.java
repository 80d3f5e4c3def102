package lsg.app.importer;

import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Query;
import org.neo4j.driver.SimpleQueryRunner;

/**
 * Calls the plugin's internal procedures that yield nothing. For a small site a statement costs
 * more than what it does, so its calls can be gathered into one.
 */
final class Calls {
  private final SimpleQueryRunner tx;
  private final boolean gather;
  private final StringBuilder cypher = new StringBuilder();
  private final Map<String, @Nullable Object> parameters = new HashMap<>();

  /** With {@code gather}, nothing runs before {@link #flush}. */
  Calls(SimpleQueryRunner tx, boolean gather) {
    this.tx = tx;
    this.gather = gather;
  }

  void add(String procedure, @Nullable Object... arguments) {
    var call = new StringJoiner(", ", "CALL lsg.internal." + procedure + "(", ")\n");
    for (Object argument : arguments) {
      String name = "p" + parameters.size();
      parameters.put(name, argument);
      call.add("$" + name);
    }
    cypher.append(call);
    if (!gather) {
      flush();
    }
  }

  void flush() {
    if (!cypher.isEmpty()) {
      var query = new Query(cypher.toString(), parameters);
      cypher.setLength(0);
      parameters.clear();
      tx.run(query).consume();
    }
  }
}
