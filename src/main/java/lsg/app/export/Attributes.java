package lsg.app.export;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of nodes and edges. In {@code cypher/export}, a node's columns start with {@code
 * id} and {@code label}, and an edge's with {@code source}, {@code target} and any {@code weight}.
 */
final class Attributes {
  private Attributes() {}

  /** The GraphML and GEXF type of a column. */
  static String typeOf(String column) {
    return switch (column) {
      case "depth", "targets", "containers", "size", "level" -> "long";
      case "weight", "pageRank", "editorialRank", "reach", "spread", "blockRank", "blockPageRank" ->
          "double";
      case "template" -> "boolean";
      default -> "string";
    };
  }

  /** The template with name and value, for each value from a column on that is not null. */
  static String fill(String template, List<String> columns, List<@Nullable Object> row, int first) {
    return IntStream.range(first, columns.size())
        .filter(column -> row.get(column) != null)
        .mapToObj(column -> Xml.fill(template, columns.get(column), row.get(column)))
        .collect(Collectors.joining());
  }
}
