package lsg.app.cli.plans;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import lsg.Refusal;
import lsg.app.cli.Subcommand;
import lsg.app.cli.WrongUsage;
import lsg.app.client.Store;
import lsg.app.output.Format;
import lsg.app.output.Rows;
import lsg.app.traffic.LocatedTable;
import lsg.app.traffic.Traffic;
import lsg.app.traffic.UrlTable;
import lsg.insight.audit.AuditSettings;
import lsg.insight.plan.SuggestSettings;
import lsg.model.page.Texts;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lsg suggest}. */
@Command(
    name = "suggest",
    description = "Proposes the few links and menu items that most shorten the way to deep pages.",
    footer = {
      "  lsg suggest",
      "  lsg suggest Pages.csv --only links",
      "  lsg suggest --format csv > plan.csv"
    })
public final class SuggestCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description =
          "A CSV file of visits, as for 'lsg locate'. A page then counts once for each visit.")
  private @Nullable Path file;

  @Option(
      names = "--column",
      paramLabel = "TITLE",
      description = "The file's column of URLs (default: the one with the most).")
  private @Nullable String column;

  @Option(
      names = "--count",
      paramLabel = "TITLE",
      description = "The file's column of visits (default: the first column of counts).")
  private @Nullable String count;

  @Option(
      names = "--max-depth",
      paramLabel = "CLICKS",
      description =
          "A page more clicks from home than this is deep (default: "
              + AuditSettings.DEFAULT_MAX_DEPTH
              + ").")
  private int maxDepth = AuditSettings.DEFAULT_MAX_DEPTH;

  @Option(names = "--only", paramLabel = "CHANGES", description = "links or menu-items.")
  private String only = SuggestSettings.Kind.ANY.label();

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "The most changes to propose (default: " + SuggestSettings.DEFAULT_LIMIT + ").")
  private int limit = SuggestSettings.DEFAULT_LIMIT;

  @Override
  protected void run() throws IOException {
    if (file == null && (column != null || count != null)) {
      throw new WrongUsage("--column and --count need a file of visits.");
    }
    if (limit < 1 || limit > SuggestSettings.MAX_LIMIT || maxDepth < 0) {
      throw new WrongUsage(
          "--limit must be from 1 to "
              + SuggestSettings.MAX_LIMIT
              + ", and --max-depth from 0 up.");
    }
    Map<String, Object> config =
        new HashMap<>(
            Map.of(
                "limit",
                limit,
                AuditSettings.MAX_DEPTH,
                maxDepth,
                "only",
                choice(SuggestSettings.Kind.class, "--only", only).label()));
    UrlTable table = file == null ? null : UrlTable.read(file, column);
    try (Store store = open()) {
      String name = siteIn(store);
      if (table != null) {
        config.put("visits", visits(table, store, name));
      }
      Rows rows = store.call("suggest", name, config);
      printOrSay(
          format == Format.TABLE ? readable(rows, store.baseUrl(name)) : rows,
          "Nothing to suggest: no %spage is more than %s from home, or no change would bring one closer. A lower --max-depth counts more pages."
              .formatted(table == null ? "" : "visited ", Texts.count(maxDepth, "click")));
    }
  }

  private Map<String, Long> visits(UrlTable table, Store store, String name) {
    var located = LocatedTable.of(table, store, name);
    terminal().say(located.summary());
    var traffic =
        new Traffic(
            located, count == null ? List.of() : List.of(count), store, name, terminal()::say);
    if (traffic.visitsByUrl().isEmpty()) {
      throw new Refusal(
          file
              + " names no page of the site, whose base URL is "
              + store.baseUrl(name)
              + ". If the file has another host, import the site with --base-url.");
    }
    terminal().say("Pages are weighted by '" + traffic.visitsTitle() + "'.");
    return traffic.visitsByUrl();
  }

  private static Rows readable(Rows rows, String base) {
    UnaryOperator<String> path = url -> url.startsWith(base) ? "/" + Urls.relative(url, base) : url;
    return new Rows(
        List.of("gain", "totalGain", "pages", "depth", "change"),
        rows.stream()
            .map(
                row ->
                    Arrays.<@Nullable Object>asList(
                        row.number("gain"),
                        row.number("totalGain"),
                        row.get("pages"),
                        row.get("depthBefore") + " -> " + row.get("depthAfter"),
                        row.get("from") instanceof String from
                            ? "Link from "
                                + path.apply(from)
                                + " to "
                                + path.apply(row.text("target"))
                            : "Add " + path.apply(row.text("target")) + " to the main menu"))
            .iterator());
  }
}
