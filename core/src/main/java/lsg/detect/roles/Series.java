package lsg.detect.roles;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.page.Sketch;
import lsg.model.site.Hint;
import lsg.model.site.PageFeatures;
import lsg.model.site.Site;
import lsg.model.site.Urls;

/**
 * Joins the pages of a paginated list. Pages are one list if they have one title and number each
 * other, or if they are the same list in another order. A page that only pager links lead to also
 * continues the page that those start from.
 */
final class Series {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,4}");
  private static final Pattern WORD_GAP = Pattern.compile("[^\\p{L}]+");

  /** A later page's title may add this many words, as "Page 2 of 9" does. */
  private static final int MAX_ADDED_WORDS = 3;

  private static final double SAME_TEMPLATE = 0.7;

  private Series() {}

  /**
   * For each page, the one that shows the start of the same list: the most linked, which may be
   * itself.
   */
  static int[] firstPages(Site site, IntGraph sources, Recurrence recurrence) {
    var titles = new Object2IntOpenHashMap<String>();
    site.titles().forEach(title -> titles.addTo(title, 1));
    IntGraph same =
        IntGraph.of(
            site.pageCount(),
            page -> {
              int[] linked =
                  site.targetsOf(
                      IntSets.filter(
                          site.linksOn(page), link -> showsSameList(site, page, link, titles)));
              int canonical = site.features().get(page).canonical();
              return canonical != Urls.UNKNOWN
                      && canonical != page
                      && areAlike(site, page, canonical, titles)
                  ? IntSets.with(linked, canonical)
                  : linked;
            });
    IntGraph reversed = same.reversed(same.size());
    int[] firsts = IntStream.range(0, site.pageCount()).toArray();
    // A page that the whole site links to starts a list of its own.
    var taken = (BitSet) recurrence.prominentPages().clone();
    int[] order =
        IntSets.filter(firsts.clone(), page -> same.degree(page) + reversed.degree(page) > 0);
    IntUnaryOperator outside = page -> sources.degree(page) - reversed.degree(page);
    IntArrays.stableSort(
        order, (one, other) -> outside.applyAsInt(other) - outside.applyAsInt(one));
    for (int start : order) {
      taken.set(start);
      for (var open = new IntArrayList(new int[] {start}); !open.isEmpty(); ) {
        for (int next : same.successors(open.popInt())) {
          if (!taken.get(next)) {
            taken.set(next);
            firsts[next] = firsts[start];
            open.push(next);
          }
        }
      }
    }
    // A later page that the list no longer leads to still leads to the list.
    for (int start : order) {
      if (firsts[start] == start && !recurrence.prominentPages().get(start)) {
        firsts[start] =
            Arrays.stream(same.successors(start))
                .map(next -> firsts[firsts[next]])
                .filter(first -> outside.applyAsInt(first) > outside.applyAsInt(start))
                .findFirst()
                .orElse(start);
      }
    }
    Arrays.setAll(firsts, page -> firsts[firsts[page]]);
    return firsts;
  }

  private static boolean showsSameList(
      Site site, int page, int link, Object2IntOpenHashMap<String> titles) {
    int target = site.links().target(link);
    if (target >= site.pageCount() || target == page) {
      return false;
    }
    if (site.traits().has(link, Hint.PAGER) && NUMBER.matcher(site.texts().get(link)).matches()) {
      return areOneTitle(site.titles().get(page), site.titles().get(target))
          && isLike(site, page, target);
    }
    return !site.traits().has(link, Hint.PROSE) && areAlike(site, page, target, titles);
  }

  /** Whether two pages have one title, which few others have, one heading and one template. */
  private static boolean areAlike(
      Site site, int page, int target, Object2IntOpenHashMap<String> titles) {
    String title = site.titles().get(page);
    PageFeatures own = site.features().get(page);
    PageFeatures other = site.features().get(target);
    return title.equals(site.titles().get(target))
        && 4 * titles.getInt(title) < site.pageCount()
        && own.heading().equals(other.heading())
        && own.language().equals(other.language())
        && isLike(site, page, target);
  }

  private static boolean isLike(Site site, int page, int other) {
    Sketch template = site.features().get(page).template();
    return template.equals(Sketch.EMPTY)
        || template.likeness(site.features().get(other).template()) >= SAME_TEMPLATE;
  }

  private static boolean areOneTitle(String title, String other) {
    Set<String> words = WORD_GAP.splitAsStream(title).collect(Collectors.toSet());
    Set<String> others = WORD_GAP.splitAsStream(other).collect(Collectors.toSet());
    return Math.abs(words.size() - others.size()) <= MAX_ADDED_WORDS
        && (words.containsAll(others) || others.containsAll(words));
  }

  /** For each page, the first page of the list that it continues, or else the page itself. */
  static int[] heads(Site site, int[] firstPages, BitSet pagerLinks) {
    IntGraph links = site.links();
    int count = site.pageCount();
    var reached = new BitSet();
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          if (!pagerLinks.get(link)) {
            reached.set(target);
          }
        });
    int[] heads = firstPages.clone();
    var queue = new IntArrayList(reached.stream().toArray());
    for (int next = 0; next < queue.size(); next++) {
      int page = queue.getInt(next);
      for (int target : links.successors(page)) {
        if (target < count && target != page && !reached.get(target)) {
          reached.set(target);
          heads[target] = firstPages[target] == target ? heads[page] : heads[target];
          queue.add(target);
        }
      }
    }
    Arrays.setAll(heads, page -> heads[firstPages[page]]);
    return heads;
  }
}
