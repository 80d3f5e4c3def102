package lsg.spark;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** How the records are divided among tasks. */
final class Partitions {
  private static final long MIN_BYTES = 1_000_000;
  private static final long USUAL_BYTES = 128_000_000;

  /** A shuffle has a block for each pair of tasks, so beyond this many the tasks grow instead. */
  private static final int MAX_USUAL = 10_000;

  private Partitions() {}

  static int count(long bytes, int cores) {
    return (int)
        Math.max(
            Math.min(cores, bytes / MIN_BYTES + 1), Math.min(MAX_USUAL, bytes / USUAL_BYTES + 1));
  }

  /** The records of the files. A file's partition is the rest of its number by their count. */
  static JavaRDD<Staged> read(
      JavaSparkContext spark, List<StagedFile> files, int count, Output output) {
    List<List<StagedFile>> groups =
        Stream.<List<StagedFile>>generate(ArrayList::new).limit(count).toList();
    files.forEach(file -> groups.get(file.number() % count).add(file));
    return spark
        .parallelize(groups, count)
        .flatMap(List::iterator)
        .flatMap(file -> file.read(output));
  }

  /**
   * Takes each value to the partition of the records that its key names, by the number of that
   * partition or of a file in it. So the records need not move to meet it.
   */
  static <V> JavaRDD<V> sentTo(JavaPairRDD<Integer, V> values, int count) {
    return values.partitionBy(new HashPartitioner(count)).values();
  }

  static <T> Stream<T> stream(Iterator<T> partition) {
    return StreamSupport.stream(
        Spliterators.spliteratorUnknownSize(partition, Spliterator.ORDERED), false);
  }
}
