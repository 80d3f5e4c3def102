package lsg.app.export;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import lsg.Labelled;
import lsg.app.output.Format;
import lsg.app.output.Rows;

/** The file formats of a graph. */
public enum GraphFormat implements Labelled {
  GRAPHML,
  GEXF,
  JSON,
  /** The edges, and the nodes in a second file. */
  CSV;

  /** The edges are asked for after the nodes have been read. */
  public void write(
      Rows nodes, List<String> edgeColumns, Supplier<Rows> edges, Path file, AtomicFiles drafts)
      throws IOException {
    try (Writer out = drafts.open(file)) {
      switch (this) {
        case GRAPHML -> GraphMl.write(nodes, edgeColumns, edges, out);
        case GEXF -> Gexf.write(nodes, edgeColumns, edges, out);
        case JSON -> {
          out.write("{\"nodes\": ");
          Format.JSON.write(nodes, out);
          out.write(", \"edges\": ");
          Format.JSON.write(edges.get(), out);
          out.write("}\n");
        }
        case CSV -> {
          try (Writer second = drafts.open(AtomicFiles.beside(file, "-nodes"))) {
            Format.CSV.write(nodes, second);
          }
          Format.CSV.write(edges.get(), out);
        }
      }
    }
  }
}
