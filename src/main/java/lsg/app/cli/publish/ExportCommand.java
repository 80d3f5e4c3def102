package lsg.app.cli.publish;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import lsg.app.cli.Subcommand;
import lsg.app.client.Store;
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
        "Writes a graph or a sitemap for other tools. The file's ending, or --format, chooses graphml, gexf, json or csv.",
    footer = {
      "  lsg export pages -o pages.graphml",
      "  lsg export subsites -o tree.json",
      "  lsg export sitemap -o sitemap.xml"
    })
public final class ExportCommand extends Subcommand {

  @Parameters(paramLabel = "KIND", description = "pages, blocks, subsites or sitemap.")
  private SiteExport.Kind kind;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The file to write.")
  private Path file = Path.of("");

  private @Nullable String chosenFormat;

  @Override
  protected void chooseFormat(String name) {
    chosenFormat = name;
  }

  @Override
  protected void run() throws IOException {
    String ending = file.toString().substring(file.toString().lastIndexOf('.') + 1);
    GraphFormat graphFormat =
        kind == SiteExport.Kind.SITEMAP
            ? null
            : choice(GraphFormat.class, "format", Objects.requireNonNullElse(chosenFormat, ending));
    try (Store store = open()) {
      var export = new SiteExport(store, siteIn(store));
      writeFiles(
          graphFormat == null
              ? files -> export.sitemap(file, files, terminal()::say)
              : files -> export.graph(kind, graphFormat, file, files));
    }
  }
}
