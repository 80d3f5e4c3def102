package lsg.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.explode;
import static org.apache.spark.sql.functions.max;
import static org.apache.spark.sql.functions.struct;

import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/**
 * Lends a host the records of other hosts that its revisits refer to, as when a crawler stores one
 * body for many URLs. Only names and digests are joined. Which record is a revisit's original is
 * then decided with the rest of its host.
 */
final class Revisits {
  /** How often a revisit of a revisit is followed to yet another host. */
  static final int MAX_HOPS = 8;

  private Revisits() {}

  /** The {@link Parsed} records, and a copy of each lent one under the host that borrows it. */
  static Dataset<Row> withOriginals(Dataset<Row> records, Staging staging) {
    Dataset<Row> byDigest =
        records
            .where(col("digest").notEqual(""))
            .groupBy(col("digest").as("key"))
            .agg(max(struct("second", "nano", "place", "host", "refersTo")).as("latest"))
            .select("key", "latest.host", "latest.place", "latest.refersTo");
    Dataset<Row> byName =
        records.select(explode(col("names")).as("key"), col("host"), col("place"), col("refersTo"));
    Dataset<Row> originals = byDigest.union(byName);

    Dataset<Row> asking = records.select(col("host").as("borrower"), col("place"), col("refersTo"));
    Dataset<Row> loans = asking.limit(0);
    for (int hop = 0; hop < MAX_HOPS; hop++) {
      Dataset<Row> found =
          asking
              .select(col("borrower"), explode(col("refersTo")).as("key"))
              .distinct()
              .join(originals, "key")
              .where(col("host").notEqual(col("borrower")))
              .select("borrower", "place", "refersTo");
      asking = staging.keep("loans-" + hop, found.except(loans));
      loans = loans.union(asking);
      if (asking.select(explode(col("refersTo"))).isEmpty()) {
        break;
      }
    }
    Dataset<Row> lent =
        records.drop("host").join(loans.select(col("borrower").as("host"), col("place")), "place");
    return records.unionByName(lent);
  }
}
