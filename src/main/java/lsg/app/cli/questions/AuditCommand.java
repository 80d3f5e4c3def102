package lsg.app.cli.questions;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import lsg.app.cli.Subcommand;
import lsg.app.client.Connection;
import lsg.app.client.Results;
import lsg.app.output.Format;
import lsg.insight.audit.Severity;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code lsg audit}. */
@Command(
    name = "audit",
    description =
        "Lists what to fix: broken links, orphans, dead ends, inconsistent menus and more.",
    footer = {
      "  lsg audit",
      "  lsg audit --fail-on error",
      "  lsg audit --format csv > findings.csv"
    })
public final class AuditCommand extends Subcommand {
  private static final int GATE_TRIPPED = 3;
  private static final int TABLE_ROWS_PER_CHECK = 10;

  @Option(
      names = "--fail-on",
      paramLabel = "SEVERITY",
      description =
          "Exit with status 3 if there is a finding this grave or graver: error, warning or notice.")
  private @Nullable Severity failOn;

  @Option(
      names = "--max-depth",
      paramLabel = "N",
      description = "A page more clicks from home than this is deep (default: 4).")
  private @Nullable Integer maxDepth;

  @Option(
      names = "--all",
      description = "In a table, show every finding and not just the first ten of each check.")
  private boolean all;

  @Override
  protected void run() throws IOException {
    try (Connection connection = connect()) {
      Result result =
          ask(
              connection,
              "lsg.audit($site, $config)",
              "severity, check, pages, url, detail, example",
              Map.of("config", config("maxDepth", maxDepth)));
      List<Record> findings = result.list();
      Map<String, Integer> counts = new LinkedHashMap<>();
      List<Record> shown = new ArrayList<>();
      for (Record finding : findings) {
        if (counts.merge(finding.get("check").asString(), 1, Integer::sum) <= TABLE_ROWS_PER_CHECK
            || all
            || format != Format.TABLE) {
          shown.add(finding);
        }
      }
      if (!findings.isEmpty() || format != Format.TABLE) {
        format.write(Results.rows(result.keys(), shown.stream()), terminal().out());
      }
      String summary =
          counts.entrySet().stream()
              .map(count -> count.getValue() + " " + count.getKey())
              .collect(Collectors.joining(", "));
      terminal()
          .say(
              findings.isEmpty()
                  ? "Nothing to fix."
                  : "Found "
                      + summary
                      + (shown.size() < findings.size() ? ". --all shows every one." : "."));
      if (failOn != null
          && !findings.isEmpty()
          && choice(Severity.class, "severity", findings.get(0).get("severity").asString())
                  .compareTo(failOn)
              <= 0) {
        status = GATE_TRIPPED;
      }
    }
  }
}
