package lsg.detect.roles;

import it.unimi.dsi.fastutil.ints.IntArrayList;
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
  private final IntArrayList counts = IntArrayList.of(0);

  private final BitSet siteWide = new BitSet();
  private final BitSet prominent = new BitSet();

  Recurrence(Site site, List<Edition> editions, Checkpoint checkpoint) {
    IntGraph links = site.links();
    places = new char[links.edgeCount()];
    int[] ends = new int[site.urls().size()];
    int[] byTarget = byTarget(links, ends);
    int[] inSlot = new int[site.traits().slotCount()];
    int[] lastVisit = new int[inSlot.length];
    int[] placeOf = new int[site.pageCount() + 1];
    int visit = 0;
    int from = 0;
    for (int end : ends) {
      checkpoint.check();
      for (int at = from; at < end; at++) {
        if (byTarget[at] < 0) {
          byTarget[at] = ~byTarget[at];
          visit++;
        }
        int slot = site.traits().slot(byTarget[at]);
        inSlot[slot] += lastVisit[slot] == visit ? 0 : 1;
        lastVisit[slot] = visit;
      }
      for (int at = from; at < end; at++) {
        int count = inSlot[site.traits().slot(byTarget[at])];
        if (placeOf[count] == 0) {
          placeOf[count] = counts.size();
          counts.add(count);
        }
        places[byTarget[at]] = (char) placeOf[count];
      }
      for (; from < end; from++) {
        inSlot[site.traits().slot(byTarget[from])] = 0;
      }
    }
    editions.forEach(edition -> markSiteWide(site, edition));
  }

  /**
   * The links sorted by target, with the complement in place of each page's first link to a target.
   * Fills in where the links to each target end.
   */
  private static int[] byTarget(IntGraph links, int[] ends) {
    for (int link = 0; link < links.edgeCount(); link++) {
      ends[links.target(link)]++;
    }
    for (int target = 0, start = 0; target < ends.length; target++) {
      int count = ends[target];
      ends[target] = start;
      start += count;
    }
    int[] sorted = new int[links.edgeCount()];
    int[] lastPages = new int[ends.length];
    Arrays.fill(lastPages, -1);
    for (int page = 0; page < links.size(); page++) {
      for (int link = links.start(page); link < links.end(page); link++) {
        int target = links.target(link);
        sorted[ends[target]++] = lastPages[target] == page ? link : ~link;
        lastPages[target] = page;
      }
    }
    return sorted;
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
    return counts.getInt(places[link]);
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
