package lsg.app.cli.publish;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import lsg.app.cli.Subcommand;
import lsg.app.cli.WrongUsage;
import lsg.app.client.Store;
import lsg.app.export.DiagramFormat;
import lsg.app.export.GraphFormat;
import lsg.app.export.SiteExport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lsg export}. */
@Command(
    name = "export",
    description =
        "Writes a graph, the site-map diagram, a sitemap, or the inventory as an Excel workbook. The file's ending or --format chooses graphml, gexf, json or csv for a graph, and svg, drawio or md for the diagram.",
    footer = {
      "  lsg export pages -o pages.graphml",
      "  lsg export subsites -o tree.json",
      "  lsg export tree -o map.svg",
      "  lsg export sitemap -o sitemap.xml",
      "  lsg export inventory -o site.xlsx"
    })
public final class ExportCommand extends Subcommand {

  @Parameters(
      paramLabel = "KIND",
      description = "pages, blocks, subsites, tree (the diagram), sitemap or inventory.")
  private SiteExport.Kind kind;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The file to write.")
  private Path file = Path.of("");

  @Option(
      names = "--levels",
      paramLabel = "N",
      description = "How many levels of the diagram to draw (default: all).")
  private @Nullable Integer levels;

  private @Nullable String chosenFormat;

  @Override
  protected void chooseFormat(String name) {
    chosenFormat = name;
  }

  @Override
  protected void run() throws IOException {
    String ending = file.toString().substring(file.toString().lastIndexOf('.') + 1);
    String wanted = Objects.requireNonNullElse(chosenFormat, ending);
    if (kind == SiteExport.Kind.INVENTORY && !wanted.equalsIgnoreCase("xlsx")) {
      throw new WrongUsage(
          "The inventory is a workbook, so its file must end in .xlsx. For CSV or JSON, use 'lsg pages --format'.");
    }
    WrongUsage.unless(
        levels == null || (kind == SiteExport.Kind.TREE && levels > 0),
        "--levels is for the tree, and must be at least 1.");
    if (kind == SiteExport.Kind.TREE) {
      writeTree(choice(DiagramFormat.class, "format", DiagramFormat.labelOf(wanted)));
      return;
    }
    GraphFormat graphFormat =
        kind == SiteExport.Kind.SITEMAP || kind == SiteExport.Kind.INVENTORY
            ? null
            : choice(GraphFormat.class, "format", wanted);
    try (Store store = open()) {
      String name = siteIn(store);
      var export = new SiteExport(store, name);
      if (graphFormat != null) {
        writeFiles(files -> export.graph(kind, graphFormat, file, files));
        return;
      }
      writeFiles(
          kind == SiteExport.Kind.INVENTORY
              ? files -> export.inventory(file, files)
              : files -> export.sitemap(file, files, terminal()::say));
      sayWhatLacks(store.listing(name).list());
    }
  }

  private void writeTree(DiagramFormat form) throws IOException {
    try (Store store = open()) {
      var export = new SiteExport(store, siteIn(store));
      writeFiles(files -> export.tree(form, config("levels", levels), file, files));
    }
  }
}
