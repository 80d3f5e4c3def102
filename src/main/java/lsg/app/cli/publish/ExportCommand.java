package lsg.app.cli.publish;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import lsg.Labelled;
import lsg.app.cli.Subcommand;
import lsg.app.client.Connection;
import lsg.app.client.CypherFiles;
import lsg.app.client.Results;
import lsg.app.client.Revision;
import lsg.app.client.Store;
import lsg.app.export.AtomicFiles;
import lsg.app.export.GraphFormat;
import lsg.app.export.SitemapWriter;
import lsg.app.output.Rows;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Session;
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
  private enum What implements Labelled {
    PAGES,
    BLOCKS,
    SUBSITES,
    SITEMAP
  }

  @Parameters(paramLabel = "KIND", description = "pages, blocks, subsites or sitemap.")
  private What what;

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
        what == What.SITEMAP
            ? null
            : choice(GraphFormat.class, "format", Objects.requireNonNullElse(chosenFormat, ending));
    try (Connection connection = connect();
        var files = new AtomicFiles()) {
      Session session = connection.session();
      String name = siteIn(new Store(connection));
      Map<String, Object> parameters = Map.of("site", name);
      var revision = new Revision(session, name);
      List<String> queries = CypherFiles.statements("export/" + what.label());
      IntFunction<Rows> rows = at -> Results.rows(session.run(queries.get(at), parameters));
      if (graphFormat == null) {
        String base =
            session
                .run("MATCH (site:LsgSite {name: $site}) RETURN site.url", parameters)
                .single()
                .get(0)
                .asString();
        sitemap(rows.apply(0), base, files);
      } else {
        List<String> edgeColumns = session.run("EXPLAIN " + queries.get(1), parameters).keys();
        graphFormat.write(rows.apply(0), edgeColumns, () -> rows.apply(1), file, files);
      }
      revision.requireUnchanged();
      files.publish().forEach(written -> terminal().say("Wrote " + written));
    }
  }

  private void sitemap(Rows pages, String base, AtomicFiles files) throws IOException {
    int tooLong = SitemapWriter.PROTOCOL.write(pages, base, file, files);
    if (tooLong > 0) {
      terminal()
          .say(
              "Left out "
                  + Texts.count(tooLong, "URL")
                  + " of "
                  + SitemapWriter.URL_LIMIT
                  + " characters or more.");
    }
    if (base.contains(".invalid/")) {
      terminal()
          .say(
              "The site's base URL is a placeholder. Import it with --base-url before you publish this sitemap.");
    }
  }
}
