package lsg.app.export;

import java.util.List;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** GEXF 1.2, as Gephi and NetworkX read it. A node's label and an edge's weight are built in. */
final class Gexf {
  private Gexf() {}

  static void write(Graph graph, Xml xml) throws XMLStreamException {
    boolean weighted = graph.edgeColumns().contains("weight");
    int firstEdgeValue = weighted ? 3 : 2;
    xml.start("gexf", "xmlns", "http://www.gexf.net/1.2draft", "version", "1.2").line();
    xml.start("graph", "defaultedgetype", "directed").line();
    declare("node", graph.nodes().columns(), 2, xml);
    declare("edge", graph.edgeColumns(), firstEdgeValue, xml);
    xml.start("nodes").line();
    for (List<@Nullable Object> node : graph.nodes()) {
      xml.start("node", "id", node.get(0), "label", node.get(1));
      values(graph.nodes().columns(), node, 2, xml);
    }
    xml.end().line().start("edges").line();
    long id = 0;
    for (List<@Nullable Object> edge : graph.edges().get()) {
      xml.start(
          "edge",
          "id",
          id++,
          "source",
          edge.get(0),
          "target",
          edge.get(1),
          "weight",
          weighted ? edge.get(2) : 1);
      values(graph.edgeColumns(), edge, firstEdgeValue, xml);
    }
    xml.end().line().end().line().end();
  }

  private static void declare(String owner, List<String> columns, int first, Xml xml)
      throws XMLStreamException {
    xml.start("attributes", "class", owner).line();
    for (String key : columns.subList(first, columns.size())) {
      xml.empty("attribute", "id", key, "title", key, "type", Graph.typeOf(key)).line();
    }
    xml.end().line();
  }

  /** Writes the values of a node or an edge, and ends it. */
  private static void values(List<String> columns, List<@Nullable Object> row, int first, Xml xml)
      throws XMLStreamException {
    if (first < columns.size()) {
      xml.start("attvalues");
      for (int column = first; column < columns.size(); column++) {
        if (row.get(column) != null) {
          xml.empty("attvalue", "for", columns.get(column), "value", row.get(column));
        }
      }
      xml.end();
    }
    xml.end().line();
  }
}
