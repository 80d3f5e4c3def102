package lsg.spark;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import lsg.Refusal;
import lsg.analysis.Settings;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The main class of the jar that {@code spark-submit} takes. */
@Command(
    name = JobCommand.NAME,
    description = "Analyses each host of WARC and ARC files as a site, and writes Parquet tables.",
    sortOptions = false)
public final class JobCommand implements Callable<Integer> {
  static final String NAME = "lsg-spark";
  static final int MAX_HOST_MB = 100;

  @Parameters(
      paramLabel = "ARCHIVE",
      description = "A file, a folder or a glob, on any file system that Hadoop reads.")
  private List<String> archives = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FOLDER",
      description = "Where the tables go. It must be new or empty.")
  private String output = "";

  @Option(
      names = "--paths",
      paramLabel = "FILE",
      description = "A list of archives, one on each line, plain or gzipped.")
  private List<String> lists = new ArrayList<>();

  @Option(
      names = "--base",
      paramLabel = "FOLDER",
      description = "What the relative paths of a list start from (default: the list's folder).")
  private @Nullable String base;

  @Option(
      names = "--max-host-mb",
      paramLabel = "N",
      description =
          "Report a host whose compact records are larger, and leave it out (default: ${DEFAULT-VALUE}).")
  private double maxHostMb = MAX_HOST_MB;

  @Option(
      names = "--partitions",
      paramLabel = "N",
      description =
          "How many tasks analyse the hosts (default: by the size of the compact records and the number of cores).")
  private @Nullable Integer partitions;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "A setting of the analysis, such as minPages=10 or blockRule=strict.")
  private Map<String, String> settings = new HashMap<>();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Spec private CommandSpec command;

  public static void main(String[] arguments) {
    int status = new CommandLine(new JobCommand()).setExpandAtFiles(false).execute(arguments);
    if (status != 0) {
      // YARN takes any exit of a driver's own for a failure.
      System.exit(status);
    }
  }

  @Override
  public Integer call() {
    PrintWriter err = command.commandLine().getErr();
    try {
      Job.Plan plan = plan();
      try (var spark = new JavaSparkContext(Job.configuration())) {
        var inputs = new Inputs(spark.hadoopConfiguration());
        for (String archive : archives) {
          inputs.addMatches(archive);
        }
        for (String list : lists) {
          inputs.addListed(list, base);
        }
        new Job(spark, plan, output).run(inputs.files()).forEach(err::println);
      }
      return 0;
    } catch (Refusal | IOException e) {
      err.println(NAME + ": " + e.getMessage());
      return 1;
    }
  }

  private Job.Plan plan() {
    if (archives.isEmpty() && lists.isEmpty()) {
      throw wrong("Name some archives, or a list of them with --paths.");
    }
    if (output.isEmpty() || archives.contains("") || lists.contains("") || "".equals(base)) {
      throw wrong("A path is empty.");
    }
    if (!(maxHostMb > 0) || (partitions != null && partitions < 1)) {
      throw wrong("--max-host-mb and --partitions must be above 0.");
    }
    if (settings.containsKey(Settings.HOME)) {
      throw wrong("One home page cannot be set for many sites.");
    }
    Map<String, Object> config = new HashMap<>();
    settings.forEach(
        (key, value) ->
            config.put(key, value.matches("-?\\d*\\.?\\d+") ? Double.valueOf(value) : value));
    var plan = new Job.Plan((long) (maxHostMb * 1e6), partitions, config);
    var unused = plan.settings(); // Refuses a wrong one before Spark starts.
    return plan;
  }

  private CommandLine.ParameterException wrong(String message) {
    return new CommandLine.ParameterException(command.commandLine(), message);
  }
}
