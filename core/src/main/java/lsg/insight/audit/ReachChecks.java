package lsg.insight.audit;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.detect.roles.Navigation;
import lsg.detect.roles.Via;
import lsg.detect.subsites.SectionPaths;
import lsg.detect.tree.PageKind;
import lsg.graph.Checkpoint;
import lsg.graph.Components;
import lsg.graph.Distances;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.Hint;
import lsg.model.site.LinkGraph;
import lsg.model.site.PageFeatures;
import lsg.model.site.Site;
import lsg.model.site.Urls;

/**
 * Finds pages that are hard to reach, and parts that cannot be left. These claims need the whole
 * site.
 */
final class ReachChecks {
  /** The pages that a form leads to. */
  private static final Pattern AFTER_FORM =
      Pattern.compile(
          "(?i)(?:^|/)(?:thank-?you|thanks)(?![a-z])|(?<![a-z])(?:success|confirmation)(?:\\.\\w+|/(?:index\\.\\w+)?)?$");

  /** Lists by their URLs, as the kind of a page that few others link to is seldom known. */
  private static final Pattern LIST_PATH =
      Pattern.compile("(?:^|/)(?:page/\\d+|(?:author|tag)s?)(?:/|$)");

  private static final int MIN_LIST = 3;
  private static final int MAX_LETTERS_PER_ITEM = 30;

  private final AuditInput input;
  private final ErrorPages errorPages;
  private final Site site;
  private final LinkGraph links;
  private final IntPredicate reached;
  private final List<Fault> faults = new ArrayList<>();

  ReachChecks(AuditInput input, ErrorPages errorPages) {
    this.input = input;
    this.errorPages = errorPages;
    site = input.site();
    links = input.classified().links();
    // A language switch may be a form, and then only hreflang links show where it leads.
    reached =
        reachedBy(
            IntGraph.of(
                site.pageCount(),
                page ->
                    IntStream.concat(
                            Arrays.stream(links.pages().successors(page)),
                            Arrays.stream(site.features().get(page).translations()))
                        .toArray()));
  }

  boolean isReached(int page) {
    return reached.test(page);
  }

  List<Fault> run() {
    pages();
    if (input.home() != Urls.UNKNOWN) {
      traps();
    }
    return faults;
  }

  /** The pages that can be reached, by their clicks from home. */
  List<DepthLevel> levels() {
    int[] depths = input.ranks().depths();
    Map<Integer, List<Integer>> levels =
        IntStream.range(0, site.pageCount())
            .filter(page -> depths[page] > 0 && isContent(page))
            .boxed()
            .collect(
                Collectors.groupingBy(page -> depths[page], TreeMap::new, Collectors.toList()));
    return levels.entrySet().stream()
        .map(
            level ->
                new DepthLevel(
                    level.getKey(),
                    SectionPaths.common(level.getValue().stream().map(input.sections()::get)),
                    level.getValue().stream()
                        .mapToDouble(page -> input.ranks().pageRanks()[page])
                        .sum(),
                    level.getValue().stream().map(input::url).toList()))
        .toList();
  }

  /**
   * Whether a page is meant to be found. One without a title and links, as for a verification, is
   * not.
   */
  private boolean isPublic(int page) {
    return !input.has(page, PageFeatures.Mark.NOT_INDEXABLE)
        && !input.defers(page)
        && !input.isStub(page)
        && !errorPages.isMisplaced(page)
        && !input.notes().isFramed(page)
        && !(site.titles().get(page).isEmpty() && site.links().degree(page) == 0)
        && (reached.test(page) || !needsNoLink(page));
  }

  private boolean needsNoLink(int page) {
    return input.isShell(page)
        || errorPages.mayBe(page)
        || AFTER_FORM.matcher(site.urls().relative(page)).find();
  }

  private boolean isContent(int page) {
    PageKind kind = input.kinds().get(page);
    return (kind == PageKind.HOME || kind == PageKind.HUB || kind == PageKind.ITEM)
        && !input.isView(page)
        && !LIST_PATH.matcher(site.urls().relative(page)).find()
        && isPublic(page);
  }

  /** An orphan is reported as that alone. */
  private void pages() {
    var inSitemap = new BitSet();
    input.fetched().inSitemap().stream()
        .forEach(url -> inSitemap.set(site.urls().destination(url)));
    IntPredicate inMenus =
        reachedBy(
            IntGraph.of(
                site.pageCount(),
                page ->
                    IntSets.filter(
                        site.targetsOf(
                            IntSets.filter(
                                site.linksOn(page),
                                link -> input.roles().ofLinks().via(link) == Via.MENUS)),
                        target -> target < site.pageCount() && target != page)));
    BitSet offered = offered();
    BitSet listed = listedInContent();
    IntGraph citedBy = input.roles().editorial().reversed(site.urls().size());
    for (int page = 0; page < site.pageCount(); page++) {
      if (!reached.test(page)) {
        orphan(page, inSitemap.get(page));
      } else if (isContent(page)) {
        if (!inSitemap.isEmpty() && !inSitemap.get(page)) {
          faults.add(input.onPage(Flaw.NOT_IN_SITEMAP, page, "The sitemap does not list it."));
        }
        if (!inMenus.test(page) && !offered.get(page) && links.sources().degree(page) > 0) {
          faults.add(
              input.onPage(Flaw.NOT_IN_MENUS, page, "No menu leads to it, and no list has it."));
        }
        if (citedBy.degree(page) == 0
            && !listed.get(page)
            && input.kinds().get(page) != PageKind.HOME
            && links.sources().degree(page) > 0) {
          faults.add(input.onPage(Flaw.NO_EDITORIAL_LINK, page, "Only the template links to it."));
        }
      }
    }
  }

  /**
   * The targets of the template's links and of lists, also of those that are not marked up as one.
   */
  private BitSet offered() {
    var offered = new BitSet();
    var inSlots = new Int2IntOpenHashMap();
    for (int page = 0; page < site.pageCount(); page++) {
      int[] own = site.linksOn(page);
      Arrays.stream(own).forEach(link -> inSlots.addTo(site.traits().slot(link), 1));
      for (int link : own) {
        if (site.links().target(link) != page
            && (input.roles().ofLinks().via(link) != Via.ANY
                || input.roles().template().get(link)
                || site.traits().has(link, Hint.ITEM)
                || isInList(page, link, inSlots.get(site.traits().slot(link))))) {
          offered.set(site.links().target(link));
        }
      }
      Arrays.stream(own).forEach(link -> inSlots.remove(site.traits().slot(link)));
    }
    return offered;
  }

  /**
   * Links with a date or a few words between them look like prose, but their page has little else.
   */
  private boolean isInList(int page, int link, int linksInSlot) {
    return linksInSlot >= MIN_LIST
        && (site.traits().isListed(link)
            || site.features().get(page).letters() < MAX_LETTERS_PER_ITEM * linksInSlot);
  }

  /** A list counts as the template's if it has the targets of a menu, but only the menu recurs. */
  private BitSet listedInContent() {
    Navigation navigation = input.roles().navigation();
    var listed = new BitSet();
    IntStream.range(0, site.pageCount())
        .flatMap(page -> Arrays.stream(navigation.listings().links(page)))
        .filter(link -> navigation.recurrence().pages(link) == 1)
        .map(site.links()::target)
        .forEach(listed::set);
    return listed;
  }

  private void orphan(int page, boolean inSitemap) {
    if (isContent(page)) {
      // An orphan's section is a guess, so its folder is its place.
      String folder =
          MissingFolders.folderOf(
              Wording.path(input.url(page)).replaceFirst("(?<=.)/(?:index\\.\\w+)?$", ""));
      faults.add(
          input
              .onPage(
                  Flaw.ORPHAN,
                  page,
                  (inSitemap ? "It is in the sitemap, but " : "It exists, but ")
                      + (links.sources().degree(page) == 0
                          ? "no page links to it."
                          : "no links lead to it from the home page."))
              .in("in the folder " + Wording.readable(folder), ""));
    }
  }

  /** From the home page; on a site without one, from any page. */
  private IntPredicate reachedBy(IntGraph graph) {
    if (input.home() == Urls.UNKNOWN) {
      IntGraph sources = graph.reversed(graph.size());
      return page -> sources.degree(page) > 0;
    }
    int[] depths = Distances.from(graph, input.home());
    return page -> depths[page] != Distances.UNREACHED;
  }

  /**
   * Linked pages from which no links lead home are one fault, at the page that is nearest to home.
   */
  private void traps() {
    int[] exits =
        IntStream.range(0, site.pageCount())
            .filter(
                page ->
                    page == input.home()
                        || input.kinds().get(page) == PageKind.HOME
                        || input.linksToUnknown(page))
            .toArray();
    int[] toHome = Distances.from(links.sources(), exits);
    int[] depths = input.ranks().depths();
    int[] trapped =
        IntStream.range(0, site.pageCount())
            .filter(
                page ->
                    toHome[page] == Distances.UNREACHED
                        && depths[page] > 0
                        && links.pages().degree(page) > 0)
            .toArray();
    IntGraph traps =
        Components.members(Components.weak(links.pages().induced(trapped), Checkpoint.NEVER_STOP));
    for (int trap = 0; trap < traps.size(); trap++) {
      int[] pages = Arrays.stream(traps.successors(trap)).map(at -> trapped[at]).toArray();
      Arrays.stream(pages)
          .boxed()
          .min(Comparator.comparingInt(page -> depths[page]))
          .filter(entry -> !input.notes().isFramed(entry))
          .ifPresent(
              entry ->
                  faults.add(
                      input
                          .onPage(
                              Flaw.NO_WAY_BACK,
                              entry,
                              "No links lead from here back to the home page.")
                          .on(pages)));
    }
  }
}
