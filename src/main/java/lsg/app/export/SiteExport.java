package lsg.app.export;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lsg.Labelled;
import lsg.app.client.CypherFiles;
import lsg.app.client.Revision;
import lsg.app.client.Store;
import lsg.app.output.Format;
import lsg.app.output.Rows;
import lsg.model.page.Texts;

/** Writes one analysis of a stored site to files, or nothing if the site changes meanwhile. */
public final class SiteExport {
  /** What can be exported. All but the tree have their queries in {@code cypher/export}. */
  public enum Kind implements Labelled {
    PAGES,
    BLOCKS,
    SUBSITES,
    SITEMAP,
    INVENTORY,
    TREE;

    private String query(int number) {
      return CypherFiles.statements("export/" + label()).get(number);
    }
  }

  private static final int NODES = 0;
  private static final int EDGES = 1;
  private static final List<String> SHEETS = List.of("Sections", "Pages", "Menus", "Findings");

  private final Store store;
  private final String site;
  private final Revision revision;

  public SiteExport(Store store, String site) {
    this.store = store;
    this.site = site;
    revision = new Revision(store.connection().session(), site);
  }

  public void graph(Kind kind, GraphFormat format, Path file, AtomicFiles files)
      throws IOException {
    try (Writer out = files.open(file)) {
      if (format == GraphFormat.CSV) {
        try (Writer nodes = files.openBeside(file, "-nodes", this::listsNodes)) {
          Format.CSV.writeFile(rows(kind, NODES), nodes);
        }
        Format.CSV.writeFile(rows(kind, EDGES), out);
      } else if (format == GraphFormat.JSON) {
        out.write("{\"nodes\": ");
        Format.JSON.write(rows(kind, NODES), out);
        out.write(", \"edges\": ");
        Format.JSON.write(rows(kind, EDGES), out);
        out.write("}\n");
      } else {
        List<String> edgeColumns = columns(kind, EDGES);
        var graph =
            new Graph(rows(kind, NODES), edgeColumns, () -> rows(kind, EDGES), kind == Kind.PAGES);
        Xml.document(
            out,
            format == GraphFormat.GEXF
                ? xml -> Gexf.write(graph, xml)
                : xml -> GraphMl.write(graph, xml));
      }
    }
    revision.requireUnchanged();
  }

  /** The site-map diagram. {@code config} is that of {@code lsg.diagram}. */
  public void tree(DiagramFormat format, Map<String, Object> config, Path file, AtomicFiles files)
      throws IOException {
    try (Writer out = files.open(file)) {
      format.write(store.call("diagram", site, config).list(), out);
    }
  }

  /** The first sheet of the inventory: the sections in the order of the tree, with their paths. */
  public Rows sections() {
    return rows(Kind.INVENTORY, 0);
  }

  /** A workbook with a sheet for each of the inventory's queries. */
  public void inventory(Path file, AtomicFiles files) throws IOException {
    try (OutputStream out = files.openBinary(file)) {
      var book = new Spreadsheet(out);
      for (int sheet = 0; sheet < SHEETS.size(); sheet++) {
        book.add(SHEETS.get(sheet), rows(Kind.INVENTORY, sheet));
      }
      book.finish();
    }
    revision.requireUnchanged();
  }

  public void sitemap(Path file, AtomicFiles files, Consumer<String> notes) throws IOException {
    String base = store.baseUrl(site);
    int tooLong = SitemapWriter.PROTOCOL.write(rows(Kind.SITEMAP, 0), base, file, files);
    long hidden = rows(Kind.SITEMAP, 1).list().get(0).number("pages");
    revision.requireUnchanged();
    if (hidden > 0) {
      notes.accept(
          "Left out %s that cannot be indexed; 'lsg pages' shows which."
              .formatted(Texts.count(hidden, "page")));
    }
    if (tooLong > 0) {
      notes.accept(
          "Left out %s of %d characters or more."
              .formatted(Texts.count(tooLong, "URL"), SitemapWriter.URL_LIMIT));
    }
    if (base.contains(".invalid/")) {
      notes.accept(
          "The site's base URL is a placeholder. Import it with --base-url before you publish this sitemap.");
    }
  }

  /** Whether a file starts with the very header that an export gives its nodes. */
  private boolean listsNodes(String start) {
    String header = start.replace(Format.BYTE_ORDER_MARK, "").lines().findFirst().orElse("");
    return Stream.of(Kind.PAGES, Kind.BLOCKS, Kind.SUBSITES)
        .anyMatch(kind -> header.equals(String.join(",", columns(kind, NODES))));
  }

  private Rows rows(Kind kind, int query) {
    return store.query(kind.query(query), Map.of("site", site));
  }

  private List<String> columns(Kind kind, int query) {
    return store.query("EXPLAIN " + kind.query(query), Map.of("site", site)).columns();
  }
}
