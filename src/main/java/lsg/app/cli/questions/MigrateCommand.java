package lsg.app.cli.questions;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import lsg.app.cli.WrongUsage;
import lsg.app.cli.sources.LoginOptions;
import lsg.app.cli.sources.PolicyOptions;
import lsg.app.client.Store;
import lsg.app.migration.Relaunch;
import lsg.app.migration.RuleFormat;
import lsg.app.migration.Rules;
import lsg.app.migration.Verification;
import lsg.app.output.Format;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.ingest.fetch.FetchPolicy;
import lsg.ingest.fetch.Login;
import lsg.ingest.fetch.Network;
import lsg.ingest.url.WebUrl;
import lsg.insight.diff.Migration.Match;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code lsg migrate}. */
@Command(
    name = "migrate",
    description =
        "Says which new page each page of an old site became, and writes or verifies the redirects.",
    footer = {
      "  lsg migrate old new --format csv > map.csv",
      "  lsg migrate old new --rules nginx -o redirects.conf",
      "  lsg migrate old new --verify --base-url https://example.org/ --fail-on error"
    })
public final class MigrateCommand extends ComparisonCommand {
  @Option(
      names = "--rules",
      paramLabel = "SERVER",
      description = "Write redirects for nginx, apache or netlify.")
  private @Nullable String server;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write the rules to this file.")
  private @Nullable Path output;

  @Option(
      names = "--base-url",
      paramLabel = "URL",
      description = "Where the new site is published, if that is not where it was read.")
  private @Nullable String baseUrl;

  @Option(
      names = "--verify",
      description = "Ask the live new site for each old URL, and list the faults.")
  private boolean verify;

  @Option(
      names = "--old-host",
      paramLabel = "URL",
      description = "With --verify, ask for the old URLs here (default: the new site's host).")
  private @Nullable String oldHost;

  @Option(names = "--ignore-robots", description = "Disregard robots.txt. For a site of your own.")
  private boolean ignoreRobots;

  @Mixin private PolicyOptions policy;
  @Mixin private LoginOptions login;

  @Override
  protected void run() throws IOException {
    RuleFormat rules = server == null ? null : choice(RuleFormat.class, "--rules", server);
    WrongUsage.unless(rules == null || !verify, "Give --rules or --verify, not both.");
    WrongUsage.unless(rules != null || output == null, "-o needs --rules.");
    WrongUsage.unless(
        verify || (failOn == null && oldHost == null), "--fail-on and --old-host need --verify.");
    WrongUsage.unless(
        verify || rules != null || baseUrl == null, "--base-url needs --rules or --verify.");
    WebUrl published = baseUrl == null ? null : url("--base-url", baseUrl).asFolder();
    WebUrl asked = oldHost == null ? null : url("--old-host", oldHost);
    FetchPolicy pace = policy.policy(!ignoreRobots);
    Relaunch relaunch;
    try (Store store = open()) {
      Rows rows = compare(store, "migrate");
      List<Row> moves = rows.list();
      terminal().say(summary(moves));
      if (rules == null && !verify) {
        print(forPeople(Rows.of(rows.columns(), moves.stream())));
        return;
      }
      relaunch = Relaunch.of(store, moves, before, after, published);
    }
    if (rules == null) {
      verify(relaunch, asked == null ? relaunch.base() : asked, pace);
    } else if (output == null) {
      new Rules(relaunch, published != null).write(rules, terminal().out(), terminal()::say);
    } else {
      write(
          output, out -> new Rules(relaunch, published != null).write(rules, out, terminal()::say));
    }
  }

  private void verify(Relaunch relaunch, WebUrl host, FetchPolicy pace) throws IOException {
    WrongUsage.unless(
        !relaunch.base().host().endsWith(".invalid"),
        "The host of site '" + after + "' is not known. Say where it is served with --base-url.");
    terminal()
        .say(
            "Asking "
                + host.origin()
                + " for "
                + Texts.count(relaunch.routes().size(), "old URL")
                + ".");
    Login credentials =
        login.login(host, Objects.toString(oldHost == null ? baseUrl : oldHost, ""));
    List<Verification.Fault> faults =
        Verification.of(
            relaunch, host, pace, credentials, new Network(terminal().environment()), terminal());
    printAndGate(
        narrowed(
            Rows.of(Verification.Fault.class, faults),
            "severity",
            "problem",
            "from",
            "answers",
            "reached"),
        "Every old URL leads where it should.");
  }

  private static WebUrl url(String option, String text) {
    return WebUrl.parse(text)
        .orElseThrow(() -> new WrongUsage(option + " takes a whole http or https URL."));
  }

  private static String summary(List<Row> moves) {
    Function<Match, List<Row>> with =
        match -> moves.stream().filter(row -> row.text("match").equals(match.label())).toList();
    return String.format(
        Locale.ROOT,
        "%s: %,d same, %,d moved (%,d with a redirect), %,d gone.",
        Texts.count(moves.size(), "old page"),
        with.apply(Match.SAME).size(),
        with.apply(Match.MOVED).size(),
        with.apply(Match.MOVED).stream()
            .filter(row -> Objects.equals(row.get("redirect"), true))
            .count(),
        with.apply(Match.GONE).size());
  }

  /** A table has paths in place of URLs, and the long reason last. */
  private Rows forPeople(Rows moves) {
    if (format != Format.TABLE) {
      return moves;
    }
    return Rows.of(
        List.of("match", "confidence", "redirect", "from", "to", "why"),
        moves.stream()
            .map(
                row -> {
                  Map<Object, @Nullable Object> cells = new HashMap<>(row.values());
                  List.of("from", "to")
                      .forEach(
                          column ->
                              cells.computeIfPresent(
                                  column,
                                  (unused, url) ->
                                      url.toString().replaceFirst("^https?://[^/]*", "")));
                  return new Row(cells);
                }));
  }
}
