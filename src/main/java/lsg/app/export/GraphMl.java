package lsg.app.export;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Supplier;
import lsg.app.output.Rows;
import org.jspecify.annotations.Nullable;

/** GraphML, as igraph, NetworkX, Gephi and yEd read it. */
final class GraphMl {
  private GraphMl() {}

  static void write(Rows nodes, List<String> edgeColumns, Supplier<Rows> edges, Writer out)
      throws IOException {
    out.write(Xml.DECLARATION + "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
    List<String> nodeKeys = nodes.columns().subList(1, nodes.columns().size());
    List<String> edgeKeys = edgeColumns.subList(2, edgeColumns.size());
    declare("node", nodeKeys, out);
    declare("edge", edgeKeys, out);
    out.write("<graph edgedefault=\"directed\">\n");
    for (List<@Nullable Object> node : nodes) {
      out.write(
          Xml.fill("<node id=\"%s\">", node.get(0))
              + Attributes.fill("<data key=\"%s\">%s</data>", nodes.columns(), node, 1)
              + "</node>\n");
    }
    for (List<@Nullable Object> edge : edges.get()) {
      out.write(
          Xml.fill("<edge source=\"%s\" target=\"%s\">", edge.get(0), edge.get(1))
              + Attributes.fill("<data key=\"%s\">%s</data>", edgeColumns, edge, 2)
              + "</edge>\n");
    }
    out.write("</graph>\n</graphml>\n");
  }

  private static void declare(String owner, List<String> keys, Writer out) throws IOException {
    for (String key : keys) {
      out.write(
          Xml.fill(
              "<key id=\"%s\" for=\"%s\" attr.name=\"%1$s\" attr.type=\"%3$s\"/>\n",
              key, owner, Attributes.typeOf(key)));
    }
  }
}
