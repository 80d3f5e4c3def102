package lsg.spark;

import java.io.Serializable;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;

/** The key of the shuffle: the host that gets a record, and the record's {@link Staged#place}. */
record Address(String host, long place) implements Comparable<Address>, Serializable {
  /** Sends a record where a {@link HashPartitioner} sends its host's name. */
  static final class ByHost extends Partitioner {
    private final HashPartitioner names;

    ByHost(int partitions) {
      names = new HashPartitioner(partitions);
    }

    @Override
    public int numPartitions() {
      return names.numPartitions();
    }

    @Override
    public int getPartition(Object address) {
      return names.getPartition(((Address) address).host);
    }
  }

  @Override
  public int compareTo(Address other) {
    int order = host.compareTo(other.host);
    return order != 0 ? order : Long.compare(place, other.place);
  }
}
