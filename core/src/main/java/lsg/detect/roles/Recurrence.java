package lsg.detect.roles;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import lsg.detect.languages.Edition;
import lsg.graph.Checkpoint;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.Site;
import lsg.model.site.Urls;

/** Counts, for each link, the pages that have a link to the same target in the same slot. */
public final class Recurrence {
  private static final double MOST = 2.0 / 3;
  private static final double NEARLY_ALL = 0.97;

  /** For each link the place of its count among {@link #counts}. */
  private final char[] places;

  /** The distinct counts. They add up to no more than the links, so there are under 2^16. */
  private final int[] counts;

  private final BitSet siteWide = new BitSet();
  private final BitSet prominent = new BitSet();

  Recurrence(Site site, List<Edition> editions, Checkpoint checkpoint) {
    IntGraph links = site.links();
    int pageCount = site.pageCount();
    int[] pairOf = new int[links.edgeCount()];
    var pairs = new Long2IntOpenHashMap();
    var pages = new IntArrayList();
    var lastPages = new IntArrayList();
    for (int page = 0; page < pageCount; page++) {
      checkpoint.check();
      for (int link = links.start(page); link < links.end(page); link++) {
        long key = (long) site.traits().slot(link) << 32 | links.target(link);
        pairs.defaultReturnValue(pages.size());
        int pair = pairs.putIfAbsent(key, pages.size());
        if (pair == pages.size()) {
          pages.add(0);
          lastPages.add(-1);
        }
        if (lastPages.set(pair, page) != page) {
          pages.set(pair, pages.getInt(pair) + 1);
        }
        pairOf[link] = pair;
      }
    }
    counts = IntSets.of(pages.toIntArray());
    pages.replaceAll((int count) -> Arrays.binarySearch(counts, count));
    places = new char[pairOf.length];
    for (int link = 0; link < places.length; link++) {
      places[link] = (char) pages.getInt(pairOf[link]);
    }
    editions.forEach(edition -> markSiteWide(site, edition));
  }

  private void markSiteWide(Site site, Edition edition) {
    // One section can be most of a site, but the home page does not have its menu.
    int home = edition.front();
    int[] fromHome =
        home == Urls.UNKNOWN ? null : IntSets.with(site.targetsOf(site.linksOn(home)), home);
    int size = edition.pages().length;
    IntGraph links = site.links();
    for (int page : edition.pages()) {
      for (int link = links.start(page); link < links.end(page); link++) {
        if (pages(link) > Math.max(1, MOST * size)
            && (pages(link) > NEARLY_ALL * size
                || fromHome == null
                || IntSets.contains(fromHome, links.target(link)))) {
          siteWide.set(link);
          prominent.set(links.target(link));
        }
      }
    }
  }

  public int pages(int link) {
    return counts[places[link]];
  }

  /** The targets of the site-wide links. */
  public BitSet prominentPages() {
    return prominent;
  }

  /** Whether most pages in the language of its own have it. */
  public boolean isSiteWide(int link) {
    return siteWide.get(link);
  }
}
