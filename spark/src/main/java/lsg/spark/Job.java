package lsg.spark;

import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.not;
import static org.apache.spark.sql.functions.size;
import static org.apache.spark.sql.functions.sum;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executors;
import lsg.Refusal;
import lsg.analysis.Settings;
import lsg.analysis.Step;
import lsg.ingest.archive.CaptureFile;
import lsg.ingest.archive.Damage;
import lsg.model.page.Texts;
import lsg.threads.Tasks;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/** The driver: parses the files, shuffles their compact records by host, and writes the tables. */
final class Job {
  private static final long PARTITION_BYTES = 128_000_000;

  /**
   * What the user has asked for.
   *
   * @param partitions null if the job is to choose
   * @param config the settings of the analysis, as a procedure takes them
   */
  record Plan(long maxHostBytes, @Nullable Integer partitions, Map<String, Object> config)
      implements Serializable {
    Settings settings() {
      return Settings.DEFAULTS.forSteps(Step.MERGE, Step.DETECT, config);
    }
  }

  private final SparkSession spark;
  private final JavaSparkContext context;
  private final Plan plan;
  private final FileSystem system;
  private final Path output;
  private final Staging staging;
  private final Broadcast<SerializableConfiguration> hadoop;

  /** The mixed rows for the problems of whole files and of hosts that no task gets. */
  private final List<Row> problems = new ArrayList<>();

  Job(SparkSession spark, Plan plan, Path output) throws IOException {
    this.spark = spark;
    this.plan = plan;
    context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    Configuration configuration = context.hadoopConfiguration();
    hadoop = context.broadcast(new SerializableConfiguration(configuration));
    system = output.getFileSystem(configuration);
    this.output = system.makeQualified(output);
    staging = new Staging(new Path(this.output, "staging"));
    // A row may hold a large page, and Spark would read 4,096 at a time.
    spark.conf().set("spark.sql.parquet.columnarReaderBatchSize", 64);
  }

  /** Returns a summary for the user. */
  List<String> run(List<String> files) throws IOException {
    if (system.exists(output) && system.listStatus(output).length > 0) {
      throw new Refusal(output + " is not empty. Name a new folder, or delete this one.");
    }
    Path captures = new Path(output, CaptureFile.FOLDER);
    if (!system.mkdirs(captures)) {
      throw new Refusal("The folder " + output + " cannot be made.");
    }
    var totals =
        new FileTask.Totals(
            context.sc().longAccumulator(),
            context.sc().longAccumulator(),
            context.sc().longAccumulator());
    Dataset<Row> parsed = staging.keep("records", parse(files, totals));
    long bytes = totals.bytes().sum();

    // Each of these three steps is a pass over some columns, which most small inputs do not need.
    Damage damage =
        totals.problems().sum() == 0 ? Damage.of(List.of()) : damage(parsed, files.size());
    Dataset<Row> records = parsed.where(col("host").isNotNull());
    if (totals.revisits().sum() > 0) {
      records = Revisits.withOriginals(records, staging);
    }
    if (bytes > plan.maxHostBytes()) {
      records = withoutLargeHosts(records);
    }

    int partitions =
        Objects.requireNonNullElse(
            plan.partitions(),
            (int) Math.max(context.defaultParallelism(), bytes / PARTITION_BYTES + 1));
    var order =
        new HostTask.Order(
            plan,
            new CaptureFile.About(partitions, damage),
            captures,
            new Path(staging.folder(), "captures"));
    List<String> summary = write(staging.keep("results", analyse(records, order)), files.size());
    system.delete(staging.folder(), true);
    system.create(new Path(output, "_SUCCESS")).close();
    return summary;
  }

  private Dataset<Row> parse(List<String> files, FileTask.Totals totals) {
    Broadcast<SerializableConfiguration> shared = hadoop; // The task must not take this job along.
    JavaRDD<Row> rows =
        context
            .parallelize(files, files.size())
            .mapPartitionsWithIndex(
                (number, file) -> FileTask.run(number, file.next(), totals, shared.value().value()),
                false);
    return spark.createDataFrame(rows, Parsed.SCHEMA.columns());
  }

  /** Notes the problems of the files, and returns why the sites are partial, if they are. */
  private Damage damage(Dataset<Row> parsed, int files) throws IOException {
    List<Row> rows =
        new ArrayList<>(
            parsed
                .where(col("host").isNull())
                .select("place", "problem", "detail")
                .collectAsList());
    rows.sort(Comparator.comparingLong(row -> row.getLong(0)));
    if (rows.size() == files
        && rows.stream()
            .allMatch(row -> row.getString(1).equals(JobProblem.UNREADABLE_FILE.name()))) {
      system.delete(staging.folder(), true);
      system.delete(new Path(output, CaptureFile.FOLDER), true);
      throw new Refusal("No archive could be read. " + rows.get(0).getString(2));
    }
    List<Damage.Outcome> damage =
        new ArrayList<>(Collections.nCopies(files, new Damage.Outcome(true, null)));
    for (Row row : rows) {
      JobProblem problem = JobProblem.valueOf(row.getString(1));
      problems.add(Table.PROBLEMS.mixedRow(null, problem.at(row.getString(2))));
      if (problem.isDamage()) {
        damage.set(
            (int) (row.getLong(0) >> 36),
            new Damage.Outcome(problem == JobProblem.DAMAGED_FILE, row.getString(2)));
      }
    }
    return Damage.of(damage);
  }

  /** Such a host's records are never shuffled, so no task waits for them. */
  private Dataset<Row> withoutLargeHosts(Dataset<Row> records) {
    List<String> large = new ArrayList<>();
    for (Row host :
        records
            .groupBy("host")
            .agg(sum("size").as("bytes"), count("size"))
            .where(col("bytes").gt(plan.maxHostBytes()))
            .collectAsList()) {
      String size =
          String.format(
              Locale.ROOT,
              "%s of %,.1f MB in all; the limit is %,.1f MB",
              Texts.count(host.getLong(2), "record"),
              host.getLong(1) / 1e6,
              plan.maxHostBytes() / 1e6);
      problems.add(Table.PROBLEMS.mixedRow(host.getString(0), JobProblem.HOST_TOO_LARGE.at(size)));
      large.add(host.getString(0));
    }
    return records.where(not(col("host").isInCollection(large)));
  }

  /** The mixed rows of all tables. */
  private Dataset<Row> analyse(Dataset<Row> records, HostTask.Order order) {
    Broadcast<SerializableConfiguration> shared = hadoop;
    JavaRDD<Row> rows =
        records
            .select("host", "bytes", "place")
            .repartition(order.about().files(), col("host"))
            .sortWithinPartitions("host", "place")
            .javaRDD()
            .mapPartitions(sorted -> new HostTask(sorted, order, shared.value().value()))
            .flatMap(List::iterator);
    return spark.createDataFrame(
        problems.isEmpty() ? rows : rows.union(context.parallelize(problems, 1)),
        Table.mixedColumns());
  }

  private List<String> write(Dataset<Row> mixed, int files) {
    // Together, so that a small table does not leave the cluster idle.
    Table.ALL.stream()
        .map(
            table ->
                Tasks.start(
                    "lsg-table",
                    Executors.callable(
                        () ->
                            table
                                .from(mixed)
                                .write()
                                .parquet(new Path(output, table.name()).toString()))))
        .toList()
        .forEach(Tasks::result);
    Row sites = Table.SITES.from(mixed).agg(count("site"), coalesce(sum("pages"), lit(0L))).first();
    List<String> summary = new ArrayList<>();
    summary.add(
        "Analysed %s with %s from %s. The tables are in %s."
            .formatted(
                Texts.count(sites.getLong(0), "site"),
                Texts.count(sites.getLong(1), "page"),
                Texts.count(files, "file"),
                output));
    Table.PROBLEMS.from(mixed).groupBy("description").agg(sum("count")).collectAsList().stream()
        .sorted(Comparator.comparing(row -> row.getString(0)))
        .forEach(
            row ->
                summary.add(
                    String.format(Locale.ROOT, "  %,d %s", row.getLong(1), row.getString(0))));
    return summary;
  }
}
