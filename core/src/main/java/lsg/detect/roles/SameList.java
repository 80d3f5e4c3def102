package lsg.detect.roles;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.detect.languages.Languages;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.page.Sketch;
import lsg.model.site.Hint;
import lsg.model.site.PageFeatures;
import lsg.model.site.Site;
import lsg.model.site.Urls;

/**
 * Finds the pages that show one list: its later pages, its other orders and its copies. They have
 * one template, and either number each other under one title, or have one name that few others
 * have.
 */
final class SameList {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,4}");
  private static final Pattern PAGED = Pattern.compile("(?i)\\b(?:paged?|start|offset)[/_=-]?\\d");
  private static final Pattern PAGED_TITLE =
      Pattern.compile("(?iu)\\p{L}\\P{L}+(?:p[aá]g(?:e|ina)|seite|strona|страница) \\d");
  private static final Pattern WORD_GAP = Pattern.compile("[^\\p{L}]+");

  /**
   * What a view adds to the address of its list: a query as a server or a mirror spells it, or a
   * number.
   */
  private static final Pattern VIEW =
      Pattern.compile(
          "(?:(?:index)?(?:\\.\\w{3,5})?(?:[?@]|%3F)[^/]*=.*|(?:[/_-](?:page[/_-]?)?\\d{1,4})?(?:/|/?(?:index)?\\.\\w{3,5})?)$");

  /** A later page's title may add this many words, as "Page 2 of 9" does. */
  private static final int MAX_ADDED_WORDS = 3;

  private static final double SAME_TEMPLATE = 0.7;
  private static final double SAME_PAGE = 0.9;
  private static final int MIN_ITEMS = 3;

  /** More pages than this with the title of the home page only lack one of their own. */
  private static final int MAX_HOMES = 4;

  /**
   * This many pages of one title are the letters of an index or the like, whatever their lengths.
   */
  private static final int MIN_SERIES = 8;

  private final Site site;

  private final BitSet numberedTitles = new BitSet();
  private final BitSet pagedUrls = new BitSet();
  private final BitSet withItems = new BitSet();
  private final Object2IntOpenHashMap<String> titles = new Object2IntOpenHashMap<>();
  private final Object2IntOpenHashMap<String> headings = new Object2IntOpenHashMap<>();

  private SameList(Site site, Recurrence recurrence) {
    this.site = site;

    site.titles().forEach(title -> titles.addTo(title, 1));
    for (int page = 0; page < site.pageCount(); page++) {
      numberedTitles.set(page, PAGED_TITLE.matcher(site.titles().get(page)).find());
      pagedUrls.set(page, PAGED.matcher(site.urls().relative(page)).find());
      withItems.set(
          page,
          IntSets.filter(
                      site.linksOn(page),
                      link -> site.traits().has(link, Hint.ITEM) && recurrence.pages(link) <= 2)
                  .length
              >= MIN_ITEMS);
    }
    site.features().forEach(page -> headings.addTo(page.heading(), 1));
  }

  /**
   * For each page, the one that shows the start of the same list: the most linked, which may be
   * itself.
   */
  static int[] firstPages(Site site, IntGraph sources, Recurrence recurrence, int home) {
    var finder = new SameList(site, recurrence);
    IntGraph same = IntGraph.of(site.pageCount(), finder::namedBy);
    IntGraph reversed = same.reversed(same.size());
    int[] firsts = IntStream.range(0, site.pageCount()).toArray();
    // A page that the whole site links to starts a list of its own.
    var taken = (BitSet) recurrence.prominentPages().clone();
    int[] order =
        IntSets.filter(firsts.clone(), page -> same.degree(page) + reversed.degree(page) > 0);
    IntUnaryOperator outside = page -> sources.degree(page) - reversed.degree(page);
    IntPredicate isView =
        page -> site.urls().relative(page).contains("=") || finder.pagedUrls.get(page);
    IntArrays.stableSort(
        order,
        (one, other) ->
            isView.test(one) != isView.test(other)
                ? (isView.test(one) ? 1 : -1)
                : outside.applyAsInt(other) - outside.applyAsInt(one));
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
    if (home != Urls.UNKNOWN) {
      IntStream.range(0, firsts.length)
          .filter(page -> page == home || finder.isCopyOfHome(page, home))
          .forEach(page -> firsts[page] = home);
    }
    Arrays.setAll(firsts, page -> firsts[firsts[page]]);
    return firsts;
  }

  /** The pages of the same list that a page links to, or names as its canonical one. */
  private int[] namedBy(int page) {
    int[] linked =
        site.targetsOf(IntSets.filter(site.linksOn(page), link -> leadsToSameList(page, link)));
    int canonical = site.features().get(page).canonical();
    boolean named =
        canonical != Urls.UNKNOWN
            && canonical != page
            && (haveOneTitle(page, canonical) || haveOneHeading(page, canonical))
            && areBuiltAlike(page, canonical);
    return named ? IntSets.with(linked, canonical) : linked;
  }

  private boolean leadsToSameList(int page, int link) {
    int target = site.links().target(link);
    return target < site.pageCount()
        && target != page
        && !site.traits().has(link, Hint.PROSE)
        && (turnsPage(page, link, target)
            || continuesList(page, link, target)
            || (haveOneName(page, target) && !Languages.isSwitch(site, link)));
  }

  /** Whether a link's text, or its target's address or title, gives the number of a page. */
  private boolean turnsPage(int page, int link, int target) {
    boolean pager = site.traits().has(link, Hint.PAGER);
    boolean byText = pager && NUMBER.matcher(site.texts().get(link)).matches();
    boolean byTitle = numberedTitles.get(target) && areLists(page, target);
    boolean byUrl = byText || (pager && pagedUrls.get(target));
    return (byUrl || byTitle)
        && haveNearlyOneTitle(page, target)
        && (((byText || byTitle) && areBuiltAlike(page, target))
            || (byUrl && haveOneAddress(page, target)));
  }

  /**
   * Whether a list links to a numbered one of its title and address, though nothing marks the link
   * as a pager's.
   */
  private boolean continuesList(int page, int link, int target) {
    return pagedUrls.get(target)
        && !site.traits().has(link, Hint.ITEM)
        && areLists(page, target)
        && site.titles().get(page).equals(site.titles().get(target))
        && haveOneAddress(page, target);
  }

  /** One rare name is enough at one address. Two lists there may even have the name of the site. */
  private boolean haveOneName(int page, int other) {
    boolean title = haveOneTitle(page, other);
    boolean heading = haveOneHeading(page, other);
    boolean equalLists =
        areLists(page, other)
            && site.titles().get(page).equals(site.titles().get(other))
            && site.features().get(page).heading().equals(site.features().get(other).heading());
    boolean series = titles.getInt(site.titles().get(page)) >= MIN_SERIES;
    return ((title && heading && (series || areLists(page, other) || haveOneLength(page, other)))
            || ((title || heading || equalLists) && haveOneAddress(page, other)))
        && areBuiltAlike(page, other);
  }

  /**
   * A post that announces an event may have the title of the event's own page, but says something
   * else.
   */
  private boolean haveOneLength(int page, int other) {
    int own = site.features().get(page).letters();
    int others = site.features().get(other).letters();
    return Math.min(own, others) >= SAME_PAGE * Math.max(own, others);
  }

  private boolean areLists(int page, int other) {
    return withItems.get(page) && withItems.get(other);
  }

  private boolean haveOneAddress(int page, int other) {
    return listUrl(page).equals(listUrl(other));
  }

  /** The home page under another address may differ in what it happens to feature. */
  private boolean isCopyOfHome(int page, int home) {
    return haveOneTitle(page, home)
        && titles.getInt(site.titles().get(home)) <= MAX_HOMES
        && site.features().get(page).heading().equals(site.features().get(home).heading())
        && site.features().get(page).template().likeness(site.features().get(home).template())
            >= SAME_PAGE
        && areBuiltAlike(page, home);
  }

  private boolean haveOneTitle(int page, int other) {
    return isOneRareName(site.titles().get(page), site.titles().get(other), titles);
  }

  private boolean haveOneHeading(int page, int other) {
    return isOneRareName(
        site.features().get(page).heading(), site.features().get(other).heading(), headings);
  }

  private boolean isOneRareName(String name, String other, Object2IntOpenHashMap<String> uses) {
    return !name.isEmpty() && name.equals(other) && 4 * uses.getInt(name) < site.pageCount();
  }

  private boolean haveNearlyOneTitle(int page, int other) {
    Set<String> words = WORD_GAP.splitAsStream(site.titles().get(page)).collect(Collectors.toSet());
    Set<String> others =
        WORD_GAP.splitAsStream(site.titles().get(other)).collect(Collectors.toSet());
    return Math.abs(words.size() - others.size()) <= MAX_ADDED_WORDS
        && (words.containsAll(others) || others.containsAll(words));
  }

  private String listUrl(int page) {
    return VIEW.matcher("/" + site.urls().relative(page)).replaceFirst("");
  }

  /** A page of format 1 has no sketch, and so is like any. */
  private boolean areBuiltAlike(int page, int other) {
    PageFeatures own = site.features().get(page);
    PageFeatures others = site.features().get(other);
    return own.language().equals(others.language())
        && (own.template().equals(Sketch.EMPTY)
            || own.template().likeness(others.template()) >= SAME_TEMPLATE);
  }
}
