package lsg.insight.audit;

import java.util.Arrays;
import java.util.List;
import lsg.detect.blocks.Classified;
import lsg.detect.ranks.Ranks;
import lsg.detect.roles.Roles;
import lsg.detect.subsites.SectionPaths;
import lsg.detect.subsites.Subsite;
import lsg.detect.tree.PageKind;
import lsg.model.page.PageFacts;
import lsg.model.page.ResourceKind;
import lsg.model.site.Fetched;
import lsg.model.site.PageFeatures;
import lsg.model.site.Site;
import lsg.model.site.Urls;

/**
 * An analysed site, as the checks see it.
 *
 * @param home may be {@link Urls#UNKNOWN}
 * @param sections for each page, the path of its section
 */
public record AuditInput(
    Classified classified,
    Roles roles,
    Ranks ranks,
    List<PageKind> kinds,
    List<Subsite> subsites,
    List<String> sections,
    int home,
    Fetched fetched,
    List<PageFacts> facts,
    PageNotes notes) {
  private static final int MAX_STUB_WORDS = 30;

  Site site() {
    return classified.site();
  }

  int pageCount() {
    return site().pageCount();
  }

  String url(int id) {
    return site().urls().url(id);
  }

  Targets targets() {
    return new Targets(site().urls(), fetched);
  }

  boolean has(int page, PageFeatures.Mark mark) {
    return site().features().get(page).has(mark);
  }

  double rank(int[] pages) {
    return Arrays.stream(pages).mapToDouble(page -> ranks.pageRanks()[page]).sum();
  }

  /** Whether a page links to what was not read, or to what is broken and reported as that. */
  boolean linksToUnknown(int page) {
    return Arrays.stream(site().links().successors(page))
        .filter(target -> target >= pageCount())
        .mapToObj(target -> fetched.resources().get(target).kind())
        .anyMatch(kind -> kind == ResourceKind.UNREAD || kind == ResourceKind.BROKEN);
  }

  /** Whether a page's URL has a query, or had one before a mirror saved it. */
  boolean isView(int page) {
    String path = site().urls().relative(page);
    return path.contains("?") || path.contains("=");
  }

  /**
   * A mirror keeps a redirect between two spellings of one URL as a few words that link to
   * themselves.
   */
  boolean isStub(int page) {
    return site().links().degree(page) > 0
        && classified.links().pages().degree(page) == 0
        && classified.links().targets(page).length == 0
        && facts.get(page).isKnown()
        && facts.get(page).body().words() < MAX_STUB_WORDS;
  }

  /** Scripts fill a page that has neither words nor links. */
  boolean isShell(int page) {
    return facts.get(page).isKnown()
        && facts.get(page).body().words() == 0
        && site().links().degree(page) == 0;
  }

  /** Whether a page names another of the site as its canonical one. */
  boolean defers(int page) {
    int canonical = site().features().get(page).canonical();
    return canonical != Urls.UNKNOWN && canonical != page;
  }

  /** A fault that is mended on the page itself. Its place is the page's section. */
  Fault onPage(Flaw flaw, int page, String detail) {
    return Fault.of(flaw, url(page), detail, page)
        .in("in '" + SectionPaths.last(sections.get(page)) + "'", "");
  }
}
