package lsg.spark;

import lsg.ingest.archive.CompactRecord;
import scala.Tuple2;

/**
 * A compact record, as it comes back from {@code staging}.
 *
 * @param place the number of its file, and then its own in that file
 */
record Staged(long place, CompactRecord record) {
  private static final int RECORD_BITS = 36;

  static long firstPlace(int file) {
    return (long) file << RECORD_BITS;
  }

  static int fileOf(long place) {
    return (int) (place >> RECORD_BITS);
  }

  /** What the shuffle takes to a host. */
  Tuple2<Address, byte[]> to(String host) {
    return new Tuple2<>(new Address(host, place), record.bytes());
  }
}
