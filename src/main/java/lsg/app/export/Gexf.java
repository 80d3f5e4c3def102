package lsg.app.export;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Supplier;
import lsg.app.output.Rows;
import org.jspecify.annotations.Nullable;

/** GEXF 1.2, as Gephi and NetworkX read it. A node's label and an edge's weight are built in. */
final class Gexf {
  private static final String VALUE = "<attvalue for=\"%s\" value=\"%s\"/>";

  private Gexf() {}

  static void write(Rows nodes, List<String> edgeColumns, Supplier<Rows> edges, Writer out)
      throws IOException {
    boolean weighted = edgeColumns.contains("weight");
    int firstEdgeValue = weighted ? 3 : 2;
    out.write(
        Xml.DECLARATION
            + "<gexf xmlns=\"http://www.gexf.net/1.2draft\" version=\"1.2\">\n<graph defaultedgetype=\"directed\">\n");
    declare("node", nodes.columns().subList(2, nodes.columns().size()), out);
    declare("edge", edgeColumns.subList(firstEdgeValue, edgeColumns.size()), out);
    out.write("<nodes>\n");
    for (List<@Nullable Object> node : nodes) {
      out.write(
          Xml.fill("<node id=\"%s\" label=\"%s\">", node.get(0), node.get(1))
              + values(nodes.columns(), node, 2)
              + "</node>\n");
    }
    out.write("</nodes>\n<edges>\n");
    long id = 0;
    for (List<@Nullable Object> edge : edges.get()) {
      out.write(
          Xml.fill(
              "<edge id=\"%s\" source=\"%s\" target=\"%s\" weight=\"%s\">",
              id++, edge.get(0), edge.get(1), weighted ? edge.get(2) : 1));
      out.write(values(edgeColumns, edge, firstEdgeValue) + "</edge>\n");
    }
    out.write("</edges>\n</graph>\n</gexf>\n");
  }

  private static void declare(String owner, List<String> keys, Writer out) throws IOException {
    out.write(Xml.fill("<attributes class=\"%s\">\n", owner));
    for (String key : keys) {
      out.write(
          Xml.fill(
              "<attribute id=\"%s\" title=\"%1$s\" type=\"%2$s\"/>\n",
              key, Attributes.typeOf(key)));
    }
    out.write("</attributes>\n");
  }

  private static String values(List<String> columns, List<@Nullable Object> row, int first) {
    String values = Attributes.fill(VALUE, columns, row, first);
    return values.isEmpty() ? "" : "<attvalues>" + values + "</attvalues>";
  }
}
