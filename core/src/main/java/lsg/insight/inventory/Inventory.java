package lsg.insight.inventory;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import lsg.detect.ranks.Ranks;
import lsg.detect.roles.Roles;
import lsg.detect.subsites.SectionPaths;
import lsg.detect.subsites.Subsite;
import lsg.detect.tree.SiteTree;
import lsg.graph.Distances;
import lsg.model.page.HeadFacts;
import lsg.model.page.PageFacts;
import lsg.model.page.ResourceKind;
import lsg.model.page.Texts;
import lsg.model.site.Address;
import lsg.model.site.Fetched;
import lsg.model.site.Site;
import lsg.model.site.Urls;

/** Says of each URL of a site what it is, where it stands and what links to it. */
public final class Inventory {
  /** Static hosts serve this file, with status 404, for what does not exist. */
  private static final String ERROR_PAGE = "404.html";

  private final Site site;
  private final Ranks ranks;
  private final SiteTree tree;
  private final Fetched fetched;
  private final List<PageFacts> facts;
  private final List<String> sections;
  private final int[] inLinks;
  private final int[] contentInLinks;

  public Inventory(
      Site site,
      Roles roles,
      Ranks ranks,
      SiteTree tree,
      List<Subsite> subsites,
      Fetched fetched,
      List<PageFacts> facts) {
    this.site = site;
    this.ranks = ranks;
    this.tree = tree;
    this.fetched = fetched;
    this.facts = facts;
    sections = SectionPaths.ofPages(subsites, site.pageCount());
    inLinks = countSources(link -> true);
    contentInLinks = countSources(link -> !roles.template().get(link));
  }

  /**
   * For each URL, the other pages with such a link to it. A link counts for its redirect and for
   * where that ends.
   */
  private int[] countSources(IntPredicate counted) {
    int[] counts = new int[site.urls().size()];
    int[] lastSources = new int[counts.length];
    Arrays.fill(lastSources, Urls.UNKNOWN);
    for (int page = 0; page < site.pageCount(); page++) {
      for (int link = site.links().start(page); link < site.links().end(page); link++) {
        int end = site.links().target(link);
        for (int target : new int[] {end, site.redirected().getOrDefault(link, end)}) {
          if (target != page && lastSources[target] != page && counted.test(link)) {
            lastSources[target] = page;
            counts[target]++;
          }
        }
      }
    }
    return counts;
  }

  /** Whether a resource has a row: it is on the site, and was asked for. */
  public static boolean lists(ResourceKind kind, boolean answered, boolean listed) {
    return kind != ResourceKind.EXTERNAL && (kind != ResourceKind.UNREAD || answered || listed);
  }

  /** The rows of {@code lsg.pages}, in the order of their URLs. */
  public List<PageRow> rows() {
    return IntStream.range(0, site.urls().internalCount())
        .filter(id -> id < site.pageCount() || lists(fetched.resources().get(id)))
        .mapToObj(this::row)
        .sorted(Comparator.comparing(PageRow::url))
        .toList();
  }

  private static boolean lists(Fetched.Resource resource) {
    return lists(
        resource.kind(), resource.status() != Fetched.Resource.NOT_ASKED, resource.listed());
  }

  /** The row of a page, or of a resource on the site, by its URL's number. */
  public PageRow row(int id) {
    return id < site.pageCount() ? page(id) : resource(id);
  }

  private PageRow page(int page) {
    PageFacts known = facts.get(page);
    boolean stored = known.isKnown();
    HeadFacts head = known.head();
    int parent = tree.pages().parentPage(page);
    int depth = ranks.depths()[page];
    return new PageRow(
        site.urls().url(page),
        PageRow.OK,
        site.titles().get(page),
        Texts.orNull(known.body().heading()),
        Texts.orNull(head.language()),
        tree.kinds().get(page).label(),
        sections.get(page),
        page != tree.pages().root() && tree.pages().isPage(parent) ? site.urls().url(parent) : null,
        depth == Distances.UNREACHED ? null : (long) depth,
        stored ? isIndexable(page, head) : null,
        Texts.orNull(head.canonical()),
        stored ? (long) known.body().words() : null,
        (long) inLinks[page] - contentInLinks[page],
        (long) contentInLinks[page],
        ranks.pageRanks()[page],
        fetched.inSitemap().get(page),
        null);
  }

  private boolean isIndexable(int page, HeadFacts head) {
    return head.isIndexable()
        && isCanonical(page, head.canonical())
        && !ERROR_PAGE.equals(site.urls().relative(page));
  }

  /** A local build or a staging copy names its own path on the host where it will be published. */
  private boolean isCanonical(int page, String canonical) {
    int named = site.urls().pageBehind(canonical);
    return canonical.isEmpty()
        || (named == Urls.UNKNOWN
            ? Address.of(canonical).isLike(Address.of(site.urls().url(page)))
            : named == page);
  }

  private PageRow resource(int id) {
    Fetched.Resource resource = fetched.resources().get(id);
    int end = site.urls().destination(id);
    return new PageRow(
        site.urls().url(id),
        resource.status() == Fetched.Resource.NOT_ASKED ? null : (long) resource.status(),
        null,
        null,
        null,
        resource.kind().label(),
        null,
        null,
        null,
        false,
        null,
        null,
        (long) inLinks[id] - contentInLinks[id],
        (long) contentInLinks[id],
        null,
        fetched.inSitemap().get(id),
        end == id ? null : site.urls().url(end));
  }
}
