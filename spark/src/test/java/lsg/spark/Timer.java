package lsg.spark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageCompleted;
import org.apache.spark.sql.SparkSession;

/** The benchmark's driver. It times both jobs in one application, after a run to warm it up. */
public final class Timer {
  static final String PREFIX = "timed: ";

  private Timer() {}

  /** Takes a folder for the outputs, and then folders of archives. */
  public static void main(String[] arguments) throws Exception {
    SparkSession spark = SparkSession.builder().config(Job.configuration()).getOrCreate();
    var shuffled = new AtomicLong();
    spark
        .sparkContext()
        .addSparkListener(
            new SparkListener() {
              @Override
              public void onStageCompleted(SparkListenerStageCompleted stage) {
                shuffled.addAndGet(
                    stage.stageInfo().taskMetrics().shuffleWriteMetrics().bytesWritten());
              }
            });
    int cores = spark.sparkContext().getConf().getInt("spark.cores.max", 1);
    for (int run = 1; run < arguments.length; run++) {
      List<String> files;
      try (Stream<Path> all = Files.list(Path.of(arguments[run]))) {
        files = all.map(Path::toString).sorted().toList();
      }
      String output = arguments[0] + "/" + run;
      shuffled.set(0);
      long start = System.nanoTime();
      LinksAlone.run(spark, files, output + "-links");
      long between = System.nanoTime();
      new Job(
              JavaSparkContext.fromSparkContext(spark.sparkContext()),
              new Job.Plan(JobCommand.MAX_HOST_MB * 1_000_000L, null, Map.of()),
              output)
          .run(files);
      double seconds = (System.nanoTime() - between) / 1e9;
      double baseline = (between - start) / 1e9;
      long pages =
          spark.read().parquet(output + "/sites").groupBy().sum("pages").first().getLong(0);
      System.out.printf(
          Locale.ROOT,
          "%s%s executors=%d pages=%d lsg=%.2fs links=%.2fs ratio=%.2f pages/s/core=%.0f shuffled/page=%d output/page=%d%n",
          PREFIX,
          Path.of(arguments[run]).getFileName() + (run == 1 ? " (cold)" : ""),
          cores,
          pages,
          seconds,
          baseline,
          seconds / baseline,
          pages / seconds / cores,
          shuffled.get() / pages,
          PathUtils.sizeOfDirectory(Path.of(output)) / pages);
    }
    spark.stop();
  }
}
