package lsg.app.cli.questions;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import lsg.app.cli.AuditOptions;
import lsg.app.cli.Subcommand;
import lsg.app.client.Store;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.insight.audit.Severity;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the commands that compare two stored sites share. */
abstract class ComparisonCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "OLD",
      description = "The name of the site to compare from.")
  String before;

  @Parameters(index = "1", paramLabel = "NEW", description = "The name of the site to compare to.")
  String after;

  @Option(
      names = "--fail-on",
      paramLabel = "SEVERITY",
      description =
          "Exit with status 3 if there is a row this grave or graver: error, warning or notice.")
  @Nullable Severity failOn;

  /** Calls a procedure with the two sites, and says what its answer cannot know. */
  final Rows compare(Store store, String procedure) {
    List<Row> sites =
        store.listing(null).where(row -> List.of(before, after).contains(row.text("name"))).list();
    sayWhatLacks(sites);
    for (Row site : sites) {
      if (Objects.equals(site.get("partial"), true)) {
        terminal()
            .say(
                "Site '"
                    + site.text("name")
                    + "' was read only in part, so the pages that were not read count as absent.");
      }
    }
    return store.call(procedure, before, after);
  }

  /** The rows have a severity. */
  final void printAndGate(Rows rows, String ifEmpty) throws IOException {
    List<Row> all = rows.list();
    printOrSay(Rows.of(rows.columns(), all.stream()), ifEmpty);
    status = AuditOptions.status(failOn, all);
  }
}
