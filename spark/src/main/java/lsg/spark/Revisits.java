package lsg.spark;

import java.io.Serializable;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/**
 * Lends a host the records of other hosts that its revisits refer to, as when a crawler stores one
 * body for many URLs. Only names and digests are joined. Which record is a revisit's original is
 * then decided with the rest of its host.
 */
final class Revisits {
  /** How often a revisit of a revisit is followed to yet another host. */
  private static final int MAX_HOPS = 8;

  /** A record that a revisit may mean. */
  private record Original(String host, long place, Instant date, List<String> refersTo)
      implements Serializable {
    static Original of(Staged staged) {
      return new Original(
          staged.record().host(),
          staged.place(),
          staged.record().date(),
          staged.record().refersTo());
    }

    Original later(Original other) {
      int order = date.compareTo(other.date);
      return order > 0 || (order == 0 && place > other.place) ? this : other;
    }
  }

  private Revisits() {}

  /** Each record for its own host, and for those that borrow it, in the partition that it is in. */
  static JavaPairRDD<Address, byte[]> withOriginals(JavaRDD<Staged> records, int partitions) {
    JavaRDD<Address> loans =
        Partitions.sentTo(
            loans(records, partitions).keyBy(loan -> Staged.fileOf(loan.place())),
            records.getNumPartitions());
    return JavaPairRDD.fromJavaRDD(records.zipPartitions(loans, Revisits::lend));
  }

  private static JavaRDD<Address> loans(JavaRDD<Staged> records, int partitions) {
    var byKey = new HashPartitioner(partitions);
    JavaPairRDD<String, Original> byDigest =
        records
            .filter(each -> !each.record().digest().isEmpty())
            .mapToPair(each -> new Tuple2<>(each.record().digest(), Original.of(each)))
            .reduceByKey(byKey, Original::later);
    JavaPairRDD<String, Original> originals =
        byDigest.union(
            records
                .flatMapToPair(each -> under(each.record().names(), Original.of(each)))
                .partitionBy(byKey));

    // Pairs of a digest or a name, and a host that needs what goes by it.
    JavaPairRDD<String, String> asking =
        records
            .flatMapToPair(each -> under(each.record().refersTo(), each.record().host()))
            .distinct(partitions);
    JavaPairRDD<String, String> asked = asking;
    JavaRDD<Tuple2<String, Original>> found = elsewhere(asking, originals, byKey);
    JavaRDD<Tuple2<String, Original>> all = found;
    for (int hop = 1; hop < MAX_HOPS; hop++) {
      asking =
          found
              .flatMapToPair(each -> under(each._2().refersTo(), each._1()))
              .distinct(partitions)
              .subtract(asked, partitions);
      if (asking.count() == 0) {
        break;
      }
      asked = asked.union(asking);
      found = elsewhere(asking, originals, byKey);
      all = all.union(found);
    }
    return all.map(each -> new Address(each._1(), each._2().place()));
  }

  /** Pairs of a host, and a record of another that it asks for. */
  private static JavaRDD<Tuple2<String, Original>> elsewhere(
      JavaPairRDD<String, String> asking,
      JavaPairRDD<String, Original> originals,
      HashPartitioner byKey) {
    return asking
        .join(originals, byKey)
        .values()
        .filter(each -> !each._1().equals(each._2().host()));
  }

  private static <V> Iterator<Tuple2<String, V>> under(List<String> keys, V value) {
    return keys.stream().map(key -> new Tuple2<>(key, value)).iterator();
  }

  private static Iterator<Tuple2<Address, byte[]>> lend(
      Iterator<Staged> records, Iterator<Address> loans) {
    Map<Long, Set<String>> borrowers = new HashMap<>();
    loans.forEachRemaining(
        loan -> borrowers.computeIfAbsent(loan.place(), place -> new HashSet<>()).add(loan.host()));
    return Partitions.stream(records)
        .flatMap(
            each ->
                Stream.concat(
                        Stream.of(each.record().host()),
                        borrowers.getOrDefault(each.place(), Set.of()).stream())
                    .map(each::to))
        .iterator();
  }
}
