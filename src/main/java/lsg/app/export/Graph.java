package lsg.app.export;

import java.util.List;
import java.util.function.Supplier;
import lsg.app.output.Rows;

/**
 * A graph to write. As in {@code cypher/export}, a node's columns start with {@code id} and {@code
 * label}, and an edge's with {@code source}, {@code target} and any {@code weight}.
 *
 * @param edges is asked after the nodes have been read
 * @param ofUrls whether the nodes' ids are URLs
 */
record Graph(Rows nodes, List<String> edgeColumns, Supplier<Rows> edges, boolean ofUrls) {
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
}
