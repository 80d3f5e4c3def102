package lsg.ingest.crawl;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Optional;
import java.util.PriorityQueue;

/**
 * Draws known URLs at random, each once.
 *
 * <p>A URL gets a time when it becomes known: that of the page that links to it, plus a wait from
 * an exponential distribution. Such waits have no memory, so the earliest time is a fair draw among
 * all that are known. As the wait comes from the seed and the URL, one page that answers
 * differently does not change every later draw, and the coming draws can be fetched ahead.
 */
final class RandomQueue {
  /** How much likelier a preferred link is to be drawn than another. */
  static final int PREFERENCE = 100;

  /** A URL as text, since most are never drawn and that takes least memory. */
  record Ticket(double time, String url, Traps.History history) implements Comparable<Ticket> {
    @Override
    public int compareTo(Ticket other) {
      int order = Double.compare(time, other.time);
      return order != 0 ? order : url.compareTo(other.url);
    }
  }

  private final long seed;
  private final PriorityQueue<Ticket> tickets = new PriorityQueue<>();
  private final LongSet known = new LongOpenHashSet();

  RandomQueue(long seed) {
    this.seed = seed;
  }

  /** Notes a URL, and says whether it is new. It is new once more when it is first preferred. */
  boolean learn(String url, boolean preferred) {
    boolean plain = known.add(hash(url));
    return preferred ? known.add(~hash(url)) : plain;
  }

  void add(String url, double knownAt, boolean preferred, Traps.History history) {
    double uniform = (hash(url) >>> 11) * 0x1.0p-53;
    tickets.add(
        new Ticket(knownAt - Math.log1p(-uniform) / (preferred ? PREFERENCE : 1), url, history));
  }

  Optional<Ticket> peek() {
    return Optional.ofNullable(tickets.peek());
  }

  Ticket draw() {
    return tickets.remove();
  }

  int size() {
    return tickets.size();
  }

  private long hash(String url) {
    long hash = HashCommon.murmurHash3(seed + 1);
    for (int at = 0; at < url.length(); at++) {
      hash = HashCommon.murmurHash3(hash + url.charAt(at));
    }
    return hash;
  }
}
