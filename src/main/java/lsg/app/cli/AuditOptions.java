package lsg.app.cli;

import java.util.List;
import lsg.Labelled;
import lsg.app.output.Format;
import lsg.app.output.Row;
import lsg.insight.audit.AuditList;
import lsg.insight.audit.Severity;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of an audit. */
public final class AuditOptions {
  private static final int GATE_TRIPPED = 3;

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
  private int maxDepth = AuditList.DEFAULT_MAX_DEPTH;

  @Option(
      names = "--all",
      description = "In a table, show every finding and not just the first ten of each check.")
  private boolean all;

  public int maxDepth() {
    WrongUsage.unless(maxDepth >= 0, "A limit cannot be negative.");
    return maxDepth;
  }

  public AuditListing listing(Format format, Terminal terminal) {
    return new AuditListing(format, terminal, all);
  }

  /** The exit status that some findings give. */
  public int status(List<Row> findings) {
    Severity gate = failOn;
    return gate != null
            && findings.stream()
                .anyMatch(
                    finding ->
                        Labelled.named(Severity.class, "severity", finding.text("severity"))
                                .compareTo(gate)
                            <= 0)
        ? GATE_TRIPPED
        : 0;
  }
}
