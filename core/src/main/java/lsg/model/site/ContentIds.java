package lsg.model.site;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.HexFormat;

/** Hands out distinct ids that are derived from URLs, and so are the same on every run. */
public final class ContentIds {
  private final long[] hashes;
  private final Long2IntOpenHashMap uses = new Long2IntOpenHashMap();

  public ContentIds(Urls urls) {
    hashes = new long[urls.size()];
    Arrays.setAll(hashes, id -> hash(urls.relative(id)));
  }

  /** An id for a set of URLs. Asking again for the same prefix and set gives the next one. */
  public String next(String prefix, int... set) {
    return text(prefix, nextNumber(prefix, set));
  }

  /** The same as a number, which takes an eighth of the room. */
  public long nextNumber(String prefix, int... set) {
    long hash = hash(prefix);
    for (int id : set) {
      hash += hashes[id];
    }
    return HashCommon.murmurHash3(hash + uses.addTo(hash, 1));
  }

  public static String text(String prefix, long number) {
    return prefix + "-" + HexFormat.of().toHexDigits(number);
  }

  /** FNV-1a, with the MurmurHash3 finaliser so that sums of hashes stay distinct. */
  private static long hash(String text) {
    long hash = 0xcbf29ce484222325L;
    for (int at = 0; at < text.length(); at++) {
      hash = (hash ^ text.charAt(at)) * 0x100000001b3L;
    }
    return HashCommon.murmurHash3(hash);
  }
}
