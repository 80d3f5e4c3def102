package lsg.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import java.util.stream.Stream;
import lsg.Labelled;
import lsg.app.output.BuildFormat;
import lsg.app.output.Format;
import lsg.app.output.Row;
import lsg.app.output.SourceFiles;
import lsg.insight.audit.AuditSettings;
import lsg.insight.audit.Check;
import lsg.insight.audit.Severity;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options of an audit. */
public final class AuditOptions {
  private static final int GATE_TRIPPED = 3;

  /** Takes names with commas or spaces between them, and leaves a source that follows them. */
  static final class CheckNames implements CommandLine.IParameterConsumer {
    @Override
    @SuppressWarnings("JdkObsolete") // The interface has a Stack.
    public void consumeParameters(Stack<String> words, ArgSpec option, CommandSpec command) {
      if (words.isEmpty()) {
        throw new CommandLine.ParameterException(
            command.commandLine(), "--only and --skip need the name of a check.");
      }
      List<String> names = option.getValue();
      do {
        names.addAll(List.of(words.pop().split(",")));
      } while (!words.isEmpty()
          && Stream.of(Check.values()).anyMatch(check -> check.label().equals(words.peek())));
    }
  }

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
  private int maxDepth = AuditSettings.DEFAULT_MAX_DEPTH;

  @Option(
      names = "--only",
      paramLabel = "CHECK",
      parameterConsumer = CheckNames.class,
      description = "Report only these checks, also those that are off by default.")
  private List<String> only = new ArrayList<>();

  @Option(
      names = "--skip",
      paramLabel = "CHECK",
      parameterConsumer = CheckNames.class,
      description = "Leave out these checks.")
  private List<String> skip = new ArrayList<>();

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description = "Report only what is not in this earlier output of the audit in JSON.")
  private @Nullable Path baselineFile;

  @Option(
      names = "--all",
      description = "In a table, show every finding and not just the first ten of each check.")
  private boolean all;

  private @Nullable Baseline baseline;
  private @Nullable BuildFormat buildFormat;

  /** Takes a format for builds, and says whether the name was that of one. */
  public boolean takesFormat(String name) {
    buildFormat =
        Stream.of(BuildFormat.values())
            .filter(each -> each.label().equalsIgnoreCase(name))
            .findFirst()
            .orElse(null);
    return isForBuild();
  }

  public boolean isForBuild() {
    return buildFormat != null;
  }

  /** Checks the options and reads the baseline, so it comes before any long work. */
  public AuditSettings settings() throws IOException {
    WrongUsage.unless(maxDepth >= 0, "A limit cannot be negative.");
    AuditSettings settings = WrongUsage.ifRefused(() -> AuditSettings.of(maxDepth, only, skip));
    baseline = baselineFile == null ? null : new Baseline(baselineFile);
    return settings;
  }

  /** The findings that are not in the baseline. It says how many are. */
  public List<Row> news(List<Row> findings, Terminal terminal) {
    Baseline known = baseline;
    if (known == null) {
      return findings;
    }
    List<Row> news = findings.stream().flatMap(finding -> known.news(finding).stream()).toList();
    terminal.say(
        "Left out "
            + Texts.count(findings.size() - news.size(), "finding")
            + " that the baseline has.");
    return news;
  }

  /** Prints every finding in the chosen format. */
  public void print(
      List<String> columns, List<Row> findings, SourceFiles files, Format format, Terminal terminal)
      throws IOException {
    if (buildFormat == null) {
      listing(format, terminal).print(columns, findings);
    } else {
      buildFormat.write(findings, files, terminal.out());
      terminal.say(AuditListing.sentence(findings));
    }
  }

  public AuditListing listing(Format format, Terminal terminal) {
    return new AuditListing(format, terminal, all);
  }

  /** The exit status that some findings give. */
  public int status(List<Row> findings) {
    return status(failOn, findings);
  }

  /** The exit status that any rows with a severity give at a gate. */
  public static int status(@Nullable Severity gate, List<Row> findings) {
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
