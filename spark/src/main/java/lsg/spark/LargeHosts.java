package lsg.spark;

import java.io.Serializable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import lsg.model.page.Texts;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/** Finds the hosts over the limit. Their records are never shuffled, so no task waits for them. */
final class LargeHosts {
  /** What some partitions hold of a host. */
  private record Weight(long records, long bytes) implements Serializable {
    Weight plus(Weight other) {
      return new Weight(records + other.records, bytes + other.bytes);
    }

    ProblemRow over(long limit) {
      return JobProblem.HOST_TOO_LARGE.at(
          String.format(
              Locale.ROOT,
              "%s of %,.1f MB in all; the limit is %,.1f MB",
              Texts.count(records, "record"),
              bytes / 1e6,
              limit / 1e6));
    }
  }

  private record Share(int partition, Weight weight) implements Serializable {}

  private final JavaPairRDD<Address, byte[]> records;
  private final long limit;
  private final JavaPairRDD<String, Iterable<Share>> hosts;

  LargeHosts(JavaPairRDD<Address, byte[]> records, long limit, int partitions) {
    this.records = records;
    this.limit = limit;
    hosts =
        JavaPairRDD.fromJavaRDD(records.mapPartitionsWithIndex(LargeHosts::shares, false))
            .groupByKey(partitions)
            .filter(host -> total(host._2()).bytes() > limit);
  }

  /** The records of the other hosts. */
  JavaPairRDD<Address, byte[]> others() {
    JavaRDD<String> names =
        Partitions.sentTo(hosts.flatMapToPair(LargeHosts::holders), records.getNumPartitions());
    return JavaPairRDD.fromJavaRDD(records.zipPartitions(names, LargeHosts::without));
  }

  /** One for each of these hosts, in the partition that would have had its records. */
  JavaPairRDD<String, ProblemRow> problems() {
    long max = limit; // A task must not take this object along.
    return hosts.mapValues(shares -> total(shares).over(max));
  }

  private static Iterator<Tuple2<String, Share>> shares(
      int partition, Iterator<Tuple2<Address, byte[]>> records) {
    Map<String, Weight> weights = new HashMap<>();
    records.forEachRemaining(
        record ->
            weights.merge(record._1().host(), new Weight(1, record._2().length), Weight::plus));
    return weights.entrySet().stream()
        .map(host -> new Tuple2<>(host.getKey(), new Share(partition, host.getValue())))
        .iterator();
  }

  private static Weight total(Iterable<Share> shares) {
    return Partitions.stream(shares.iterator())
        .map(Share::weight)
        .reduce(new Weight(0, 0), Weight::plus);
  }

  private static Iterator<Tuple2<Integer, String>> holders(Tuple2<String, Iterable<Share>> host) {
    return Partitions.stream(host._2().iterator())
        .map(share -> new Tuple2<>(share.partition(), host._1()))
        .iterator();
  }

  private static Iterator<Tuple2<Address, byte[]>> without(
      Iterator<Tuple2<Address, byte[]>> records, Iterator<String> hosts) {
    Set<String> large = new HashSet<>();
    hosts.forEachRemaining(large::add);
    return Partitions.stream(records)
        .filter(record -> !large.contains(record._1().host()))
        .iterator();
  }
}
