package lsg.insight.audit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lsg.detect.roles.Role;
import lsg.detect.tree.PageKind;
import lsg.model.site.Hint;
import lsg.model.site.PageFeatures;
import lsg.model.site.Site;

/** Finds pages that cannot be left, and pages in the menus that search engines are kept from. */
final class PageChecks {
  /**
   * The pages that a shop or a forum has for its own users are meant to stay out of search engines.
   */
  private static final Pattern TOOL =
      Pattern.compile(
          "(?i)(?<![a-z])(?:cart|basket|checkout|account|wishlist|log-?(?:in|on|out)|sign-?(?:in|up)|register|search)(?![a-z])");

  private PageChecks() {}

  static List<Fault> unindexedMenuItems(AuditInput input) {
    Site site = input.site();
    var shown = new BitSet();
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          if (input.roles().ofLinks().role(link) == Role.SITE_MENU
              && !site.traits().has(link, Hint.FOOTER)) {
            shown.set(target);
          }
        });
    return shown.stream()
        .filter(
            page ->
                input.has(page, PageFeatures.Mark.NOT_INDEXABLE)
                    && input.kinds().get(page) != PageKind.ARCHIVE
                    && !input.has(page, PageFeatures.Mark.PASSWORD_FORM)
                    && !TOOL.matcher(site.urls().relative(page)).find())
        .mapToObj(
            page ->
                input
                    .onPage(
                        Flaw.NOINDEX_IN_MENU,
                        page,
                        "The site's menu shows it, but it is marked noindex.")
                    .in("in the site's menu", ""))
        .toList();
  }

  /** The links in a frame mostly open in a frame too, and the rest of the frameset stays. */
  private static boolean opensInFrame(AuditInput input, int page) {
    int[] sources = input.classified().links().sources().successors(page);
    return input.notes().isFramed(page)
        || (sources.length > 0 && Arrays.stream(sources).allMatch(input.notes()::isFramed));
  }

  static List<Fault> deadEnds(AuditInput input, IntPredicate reached) {

    return IntStream.range(0, input.pageCount())
        .filter(
            page ->
                input.pageCount() > 1
                    && reached.test(page)
                    && !input.isShell(page)
                    && !input.isStub(page)
                    && !input.isView(page)
                    && input.classified().links().pages().degree(page) == 0
                    && !input.linksToUnknown(page)
                    && !opensInFrame(input, page))
        .mapToObj(
            page -> input.onPage(Flaw.DEAD_END, page, "It links to no other page of the site."))
        .toList();
  }
}
