package lsg.spark;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lsg.Refusal;
import lsg.analysis.Settings;
import lsg.analysis.Step;
import lsg.ingest.archive.CaptureFile;
import lsg.ingest.archive.Damage;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.JavaSerializer;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * The driver: has the files parsed, their compact records shuffled by host, and the tables written.
 * It gets a few lines from each task, and nothing for each host or page.
 */
final class Job {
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

  private final JavaSparkContext spark;
  private final Plan plan;
  private final Output output;

  Job(JavaSparkContext spark, Plan plan, String folder) throws IOException {
    this.spark = spark;
    this.plan = plan;
    output = Output.create(folder, spark);
  }

  static SparkConf configuration() {
    return new SparkConf()
        .setIfMissing("spark.app.name", JobCommand.NAME)
        // By default the sorted records may fill 60% of the heap while a host is analysed.
        .setIfMissing("spark.memory.fraction", "0.3")
        // Many clusters default to Kryo, which cannot write Java's records.
        .set("spark.serializer", JavaSerializer.class.getName());
  }

  /** Returns a summary for the user. */
  List<String> run(List<String> files) throws IOException {
    List<FileTask.Result> results = parse(spark, files, output);
    List<StagedFile> staged =
        results.stream().map(FileTask.Result::staged).filter(Objects::nonNull).toList();
    List<ProblemRow> problems =
        results.stream().flatMap(result -> result.problems().stream()).toList();
    if (staged.isEmpty()) {
      output.deleteStaging();
      throw new Refusal("No archive could be read. " + problems.get(0).example());
    }
    Damage damage = Damage.of(results.stream().map(FileTask.Result::outcome).toList());
    List<TableFiles.Written> parts = new ArrayList<>(analyse(staged, damage));
    try (var tables = new TableFiles(output, "driver", "archives")) {
      tables.add(null, Table.PROBLEMS.rows(problems));
      parts.add(tables.written());
    }
    publish(spark, parts.stream().flatMap(part -> part.drafts().stream()).toList(), output);
    output.finish();
    var summary = new Summary();
    parts.forEach(part -> summary.add(part.summary()));
    return summary.lines(files.size(), output);
  }

  private static List<FileTask.Result> parse(
      JavaSparkContext spark, List<String> files, Output output) {
    return spark
        .parallelize(files, files.size())
        .mapPartitionsWithIndex(
            (number, file) -> List.of(FileTask.run(number, file.next(), output)).iterator(), false)
        .collect();
  }

  private List<TableFiles.Written> analyse(List<StagedFile> files, Damage damage) {
    long bytes = files.stream().mapToLong(StagedFile::bytes).sum();
    int partitions =
        Objects.requireNonNullElse(
            plan.partitions(), Partitions.count(bytes, spark.defaultParallelism()));
    JavaRDD<Staged> staged =
        Partitions.read(spark, files, Math.min(partitions, files.size()), output);

    // Revisits and large hosts take passes of their own, which many inputs do not need.
    JavaPairRDD<Address, byte[]> records =
        files.stream().anyMatch(StagedFile::hasRevisits)
            ? Revisits.withOriginals(staged, partitions)
            : staged.mapToPair(each -> each.to(each.record().host()));
    JavaPairRDD<String, ProblemRow> skipped =
        spark.parallelizePairs(List.<Tuple2<String, ProblemRow>>of(), partitions);
    if (bytes > plan.maxHostBytes()) {
      var large = new LargeHosts(records, plan.maxHostBytes(), partitions);
      records = large.others();
      skipped = large.problems();
    }
    var task = new HostTask(plan, new CaptureFile.About(partitions, damage), output);
    return records
        .repartitionAndSortWithinPartitions(new Address.ByHost(partitions))
        .zipPartitions(skipped, (sorted, hosts) -> List.of(task.run(sorted, hosts)).iterator())
        .collect();
  }

  /** On the executors, since an object store renames a file by copying it. */
  private static void publish(JavaSparkContext spark, List<Output.Draft> drafts, Output output) {
    spark
        .parallelize(drafts, Math.min(drafts.size(), spark.defaultParallelism()))
        .foreach(output::publish);
  }
}
