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

  private final int[] pages;
  private final BitSet siteWide = new BitSet();
  private final BitSet prominent = new BitSet();

  Recurrence(Site site, List<Edition> editions, Checkpoint checkpoint) {
    IntGraph links = site.links();
    int pageCount = site.pageCount();
    pages = new int[links.edgeCount()];
    var pairs = new Long2IntOpenHashMap();
    var counts = new IntArrayList();
    var lastPages = new IntArrayList();
    for (int page = 0; page < pageCount; page++) {
      checkpoint.check();
      for (int link = links.start(page); link < links.end(page); link++) {
        long key = (long) site.traits().slot(link) << 32 | links.target(link);
        int pair = pairs.computeIfAbsent(key, unused -> counts.size());
        if (pair == counts.size()) {
          counts.add(0);
          lastPages.add(-1);
        }
        if (lastPages.set(pair, page) != page) {
          counts.set(pair, counts.getInt(pair) + 1);
        }
        pages[link] = pair;
      }
    }
    Arrays.setAll(pages, link -> counts.getInt(pages[link]));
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
        if (pages[link] > Math.max(1, MOST * size)
            && (pages[link] > NEARLY_ALL * size
                || fromHome == null
                || IntSets.contains(fromHome, links.target(link)))) {
          siteWide.set(link);
          prominent.set(links.target(link));
        }
      }
    }
  }

  public int pages(int link) {
    return pages[link];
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
