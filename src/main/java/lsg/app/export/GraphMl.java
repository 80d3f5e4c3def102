package lsg.app.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/**
 * GraphML, as igraph, NetworkX, Gephi and yEd read it. Its schema allows no URL as an id, so pages
 * are numbered, and have their URL as an attribute.
 */
final class GraphMl {
  private static final String URL = "url";

  private GraphMl() {}

  static void write(Graph graph, Xml xml) throws XMLStreamException {
    List<String> nodeColumns = new ArrayList<>(graph.nodes().columns());
    nodeColumns.set(0, URL);
    int firstNodeValue = graph.ofUrls() ? 0 : 1;
    Map<@Nullable Object, String> ids = new HashMap<>();
    xml.start("graphml", "xmlns", "http://graphml.graphdrawing.org/xmlns").line();
    declare("node", nodeColumns, firstNodeValue, xml);
    declare("edge", graph.edgeColumns(), 2, xml);
    xml.start("graph", "edgedefault", "directed").line();
    for (List<@Nullable Object> node : graph.nodes()) {
      String id = graph.ofUrls() ? "n" + ids.size() : String.valueOf(node.get(0));
      ids.put(node.get(0), id);
      values(nodeColumns, node, firstNodeValue, xml.start("node", "id", id));
    }
    for (List<@Nullable Object> edge : graph.edges().get()) {
      xml.start("edge", "source", ids.get(edge.get(0)), "target", ids.get(edge.get(1)));
      values(graph.edgeColumns(), edge, 2, xml);
    }
    xml.end().line().end();
  }

  private static void declare(String owner, List<String> columns, int first, Xml xml)
      throws XMLStreamException {
    for (String key : columns.subList(first, columns.size())) {
      xml.empty("key", "id", key, "for", owner, "attr.name", key, "attr.type", Graph.typeOf(key))
          .line();
    }
  }

  /** Writes the values of a node or an edge, and ends it. */
  private static void values(List<String> columns, List<@Nullable Object> row, int first, Xml xml)
      throws XMLStreamException {
    for (int column = first; column < columns.size(); column++) {
      if (row.get(column) != null) {
        xml.start("data", "key", columns.get(column)).text(row.get(column)).end();
      }
    }
    xml.end().line();
  }
}
