package lsg.detect.menus;

import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.detect.roles.Navigation;
import lsg.detect.roles.Recurrence;
import lsg.graph.IntSets;
import lsg.model.site.DatedText;
import lsg.model.site.DatedUrl;
import lsg.model.site.Hint;
import lsg.model.site.LanguageNames;
import lsg.model.site.LinkNesting;
import lsg.model.site.Site;
import lsg.model.site.Urls;

/**
 * Finds the menu that divides a site: the element whose items are alike, have short labels, and
 * lead to pages that much of the site links to. It is sought on the home page and on the page that
 * has the most of the template.
 */
public final class MainMenu {
  private static final int MAX_LABEL_WORDS = 6;
  private static final int MAX_LABEL_LENGTH = 45;

  /**
   * An item counts fully if this share of the pages link to it, and not at all below a fifth of
   * that.
   */
  private static final double WIDESPREAD = 0.5;

  /** Items beyond this many count less and less. */
  private static final double USUAL_ITEMS = 6;

  /**
   * A list of more than this many is ever less likely to be a main menu, and so is one in the order
   * of the alphabet.
   */
  private static final double MANY_ITEMS = 14;

  private static final double ALPHABETICAL = 0.5;
  private static final double MIN_SCORE = 1.2;
  private static final double IN_NAVIGATION = 2;
  private static final double IN_SIDEBAR = 0.6;
  private static final double DEAD_END = 0.55;
  private static final int MIN_ONWARD_LINKS = 3;
  private static final double IN_FOOTER = 0.2;
  private static final double IN_DROP_DOWN = 0.3;

  private record Candidate(List<MenuNode> items, int from, int to, double score) {}

  private final Site site;
  private final Recurrence recurrence;
  private final BitSet pagerLinks;
  private final BitSet crumbs;

  /** The targets of the home page in each slot. */
  private final Int2ObjectMap<IntSet> onHome = new Int2ObjectOpenHashMap<>();

  private final int[] pages;
  private final int home;

  private MainMenu(Site site, Navigation navigation, int[] pages, int home) {
    this.site = site;
    recurrence = navigation.recurrence();
    pagerLinks = navigation.pagerLinks();
    this.pages = pages;
    this.home = home;
    crumbs = navigation.trails().crumbs();
    for (int link : home == Urls.UNKNOWN ? IntArrays.EMPTY_ARRAY : site.linksOn(home)) {
      onHome
          .computeIfAbsent(site.traits().slot(link), unused -> new IntOpenHashSet())
          .add(site.links().target(link));
    }
  }

  /**
   * The top items of the menu of some pages, such as those in one language; empty if they have
   * none.
   */
  public static List<MenuNode> of(Site site, Navigation navigation, int[] pages, int home) {
    var finder = new MainMenu(site, navigation, pages, home);

    Optional<Candidate> onHome = finder.bestOn(home);
    return Stream.concat(
            onHome.stream(),
            finder.bestOn(finder.typicalPage()).filter(menu -> finder.isTheSites(menu)).stream())
        .max(Comparator.comparingDouble(Candidate::score))
        .map(menu -> withoutTwins(menu.items()))
        .orElse(List.of());
  }

  /** Some bars have each item twice, for wide and for narrow screens. The first is kept. */
  private static List<MenuNode> withoutTwins(List<MenuNode> items) {
    Set<List<Object>> seen = new HashSet<>();
    return items.stream()
        .filter(item -> item.text().isEmpty() || seen.add(List.of(item.text(), item.target())))
        .toList();
  }

  /** Whether a text is short enough to name a part of a site, unlike a headline. */
  public static boolean isShort(String text) {
    return text.length() <= MAX_LABEL_LENGTH
        && text.chars().filter(next -> next == ' ').count() < MAX_LABEL_WORDS;
  }

  private int typicalPage() {
    int best = Urls.UNKNOWN;
    int most = 0;
    for (int page : pages) {
      int widespread =
          IntSets.filter(
                  site.linksOn(page), link -> recurrence.pages(link) >= WIDESPREAD * pages.length)
              .length;
      if (widespread > most) {
        best = page;
        most = widespread;
      }
    }
    return best;
  }

  /** A menu that the home page lacks must be on most other pages, or it is that of one section. */
  private boolean isTheSites(Candidate menu) {
    int[] links =
        menu.items().stream()
            .flatMap(MenuNode::withDescendants)
            .filter(item -> !item.isLabel())
            .mapToInt(MenuNode::link)
            .toArray();
    int[] fromHome = home == Urls.UNKNOWN ? null : site.targetsOf(site.linksOn(home));
    return fromHome == null
        || 2
                * IntSets.filter(
                        links,
                        link ->
                            IntSets.contains(fromHome, site.links().target(link))
                                || 3 * recurrence.pages(link) > 2 * pages.length)
                    .length
            > links.length;
  }

  private Optional<Candidate> bestOn(int page) {
    if (page == Urls.UNKNOWN || site.links().degree(page) < 2) {
      return Optional.empty();
    }
    List<Candidate> found = new ArrayList<>();
    var unused =
        new MenuParser(
                site,
                page,
                home,
                (items, from, to) -> {
                  Candidate candidate = candidate(items, from, to, page);
                  if (candidate.score() >= MIN_SCORE) {
                    // The inner elements came before, and some of them drop down from these items.
                    Set<Integer> panels =
                        candidate.items().stream()
                            .filter(
                                item ->
                                    candidate.items().size() > 2
                                        || candidate.items().stream()
                                            .noneMatch(each -> each.children().isEmpty()))
                            .flatMap(item -> item.children().stream())
                            .flatMap(MenuNode::withDescendants)
                            .map(MenuNode::link)
                            .collect(Collectors.toSet());
                    for (int at = found.size() - 1; at >= 0 && found.get(at).from() >= from; at--) {
                      Candidate inner = found.get(at);
                      if (panels.contains(inner.items().get(inner.items().size() - 1).link())) {
                        found.set(
                            at,
                            new Candidate(
                                inner.items(),
                                inner.from(),
                                inner.to(),
                                inner.score() * IN_DROP_DOWN));
                      }
                    }
                    found.add(candidate);
                  }
                })
            .parse(site.links().start(page), site.links().end(page));
    return found.stream().max(Comparator.comparingDouble(Candidate::score));
  }

  private Candidate candidate(List<MenuNode> all, int from, int to, int page) {
    List<MenuNode> alike = alike(all, from, to);
    Set<Object> seen = new HashSet<>();
    List<MenuNode> good =
        alike.stream()
            .filter(
                item -> worth(item) > 0 && seen.add(item.isLabel() ? item.text() : item.target()))
            .toList();
    if (good.size() < 2) {
      return new Candidate(good, from, to, 0);
    }
    double sum =
        good.stream().mapToDouble(this::worth).sum()
                * Math.min(1, Math.pow(USUAL_ITEMS / good.size(), 0.75))
                * Math.min(1, Math.sqrt(MANY_ITEMS / good.size()))
                * (isAlphabetical(good) ? ALPHABETICAL : 1)
            + (alike.stream().anyMatch(item -> item.target() == home && !item.isLabel()) ? 1 : 0);
    // An element around the menu has its items too, but others besides.
    double sound =
        (good.size() + 1.0)
            / (1
                + all.stream()
                    .filter(
                        item ->
                            MenuParser.leadsOn(item)
                                && item.target() != home
                                && item.target() < site.urls().internalCount())
                    .count());
    int link = good.get(0).link();
    double place =
        site.traits().has(link, Hint.FOOTER)
            ? IN_FOOTER
            : site.traits().has(link, Hint.NAVIGATION)
                ? IN_NAVIGATION
                : site.traits().has(link, Hint.ASIDE) ? IN_SIDEBAR : 1;
    double early = 1 - 0.5 * (from - site.links().start(page)) / site.links().degree(page);
    return new Candidate(alike, from, to, sum * Math.min(1, sound) * place * early);
  }

  /**
   * The items that stand in the most usual slot, or are branches of the element like a neighbour or
   * beside such a link.
   */
  private List<MenuNode> alike(List<MenuNode> items, int from, int to) {
    LinkNesting nesting = site.nesting();
    int depth = nesting.sharedDepth(from, to);
    var slots = new Int2IntLinkedOpenHashMap();
    items.stream()
        .filter(
            item -> !item.isLabel() && item.target() != home && item.target() < site.pageCount())
        .forEach(item -> slots.addTo(site.traits().slot(item.link()), 1));
    int usual =
        slots.int2IntEntrySet().stream()
            .max(Comparator.comparingInt(Int2IntMap.Entry::getIntValue))
            .filter(slot -> slot.getIntValue() > 1)
            .map(Int2IntMap.Entry::getIntKey)
            .orElse(-1);
    IntPredicate startsBranch =
        at -> at == 0 || at == items.size() || nesting.sharedDepth(items.get(at).link()) == depth;
    IntPredicate whole =
        at -> at >= 0 && at < items.size() && startsBranch.test(at) && startsBranch.test(at + 1);
    IntPredicate followsLike =
        at -> whole.test(at) && whole.test(at - 1) && nesting.followsItsLike(items.get(at).link());
    IntPredicate inUsualSlot =
        at -> !items.get(at).isLabel() && site.traits().slot(items.get(at).link()) == usual;
    boolean bar = IntStream.range(0, items.size()).anyMatch(whole.and(inUsualSlot));
    return IntStream.range(0, items.size())
        .filter(
            inUsualSlot
                .or(followsLike)
                .or(at -> followsLike.test(at + 1))
                .or(whole.and(at -> bar && !items.get(at).children().isEmpty())))
        .mapToObj(items::get)
        .filter(item -> MenuParser.leadsOn(item) && (item.isLabel() || !isStep(item.link())))
        .toList();
  }

  /**
   * Whether a link is one of a pager or a breadcrumb, or one that the home page and many others
   * lack in that place. These may stand in the same bar as a menu.
   */
  private boolean isStep(int link) {
    IntSet usual = onHome.get(site.traits().slot(link));
    return pagerLinks.get(link)
        || crumbs.get(link)
        || site.traits().has(link, Hint.BREADCRUMB)
        || (usual != null
            && !usual.contains(site.links().target(link))
            && 3 * recurrence.pages(link) < 2 * pages.length);
  }

  private static boolean isAlphabetical(List<MenuNode> items) {
    return items.size() > USUAL_ITEMS
        && IntStream.range(1, items.size())
                .filter(
                    at -> items.get(at - 1).text().compareToIgnoreCase(items.get(at).text()) > 0)
                .count()
            <= items.size() / 10;
  }

  /** Outside a landmark, a short link to a post is its date. */
  private boolean isDateline(MenuNode item) {
    return !site.traits().has(item.link(), Hint.NAVIGATION)
        && DatedUrl.of(site.urls().url(item.target())) == DatedUrl.ENTRY;
  }

  /** A picture that comes with a headline for the same page. */
  private static boolean isTeaser(MenuNode item) {
    return !item.isLabel()
        && item.children().stream()
            .anyMatch(child -> child.target() == item.target() && !isShort(child.text()));
  }

  /** What an item adds to a menu's score; 0 if it could be no item of a main menu. */
  private double worth(MenuNode item) {
    int link = item.link();
    if ((item.target() == home && home != Urls.UNKNOWN)
        || !isShort(item.text())
        || isTeaser(item)
        || LanguageNames.contains(item.text())
        || (!item.isLabel()
            && (isStep(link)
                || site.traits().has(link, Hint.PROSE)
                || DatedText.isMonth(item.text())
                || isDateline(item)))) {
      return 0;
    }
    double[] shares =
        item.withDescendants()
            .filter(
                each ->
                    !each.isLabel()
                        && each.target() < site.pageCount()
                        && each.target() != home
                        && !leavesLanguage(each)
                        && !LanguageNames.contains(each.text()))
            .mapToDouble(
                each -> Math.min(1, recurrence.pages(each.link()) / (WIDESPREAD * pages.length)))
            .toArray();
    double share = Arrays.stream(shares).average().orElse(0);
    return share < 0.2
        ? 0
        : share
            * share
            * (1 + Math.log(shares.length) / 2)
            * (item.text().isEmpty() ? 0.5 : 1)
            * (shares.length > 1 || item.isLabel() || leadsOn(item.target()) ? 1 : DEAD_END);
  }

  /** Outside a landmark, links to the pages of another language are those of a shared footer. */
  private boolean leavesLanguage(MenuNode item) {
    return !site.traits().has(item.link(), Hint.NAVIGATION)
        && !IntSets.contains(pages, item.target());
  }

  /** Whether a page links to several others that not the whole site links to. */
  private boolean leadsOn(int page) {
    return page < site.pageCount()
        && Arrays.stream(site.links().successors(page))
                .filter(
                    target ->
                        target < site.pageCount()
                            && target != page
                            && !recurrence.prominentPages().get(target))
                .distinct()
                .limit(MIN_ONWARD_LINKS)
                .count()
            == MIN_ONWARD_LINKS;
  }
}
