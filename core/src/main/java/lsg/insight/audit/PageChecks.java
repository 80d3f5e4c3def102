package lsg.insight.audit;

import java.util.Arrays;
import java.util.BitSet;
import lsg.model.site.Hint;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.List;
import lsg.model.site.PageFeatures;
import java.util.regex.Pattern;
import lsg.model.page.ResourceKind;
import lsg.detect.roles.Role;
import lsg.model.site.Site;

/** Finds pages that cannot be left, and pages in the menus that search engines are kept from. */
final class PageChecks {
  /** The pages that a shop or a forum has for its own users are meant to stay out of search engines. */
  private static final Pattern TOOL = Pattern.compile("(?i)(?<![a-z])(?:cart|basket|checkout|account|wishlist|log-?(?:in|on|out)|sign-?(?:in|up)|register|search)(?![a-z])");

  private PageChecks() {}

  static List<Fault> unindexedMenuItems(AuditInput input) {
    Site site = input.site();
    var shown = new BitSet();
    site.forEachLinkBetweenPages((page, link, target) -> {
      if (input.roles().ofLinks().role(link) == Role.SITE_MENU && !site.traits().has(link, Hint.FOOTER)) {
        shown.set(target);
      }
    });
    return shown.stream()
        .filter(page -> input.has(page, PageFeatures.Mark.NOT_INDEXABLE)
            && !input.has(page, PageFeatures.Mark.PASSWORD_FORM)
            && !TOOL.matcher(site.urls().relative(page)).find())
        .mapToObj(page -> input.onPage(Flaw.NOINDEX_IN_MENU, page, "The site's menu shows it, but it is marked noindex.").in("on the site", ""))
        .toList();
  }

  /** A target that was not read may be a page, and one that is broken is reported as that. */
  static List<Fault> deadEnds(AuditInput input, IntPredicate reached) {
    IntPredicate wayOn = target -> target < input.pageCount() || input.fetched().resources().get(target).kind() == ResourceKind.UNREAD
        || input.fetched().resources().get(target).kind() == ResourceKind.BROKEN;
    return IntStream.range(0, input.pageCount())
        .filter(page -> input.pageCount() > 1 && reached.test(page) && !input.notes().isFramed(page)
            && Arrays.stream(input.classified().links().all().successors(page)).noneMatch(wayOn))
        .mapToObj(page -> input.onPage(Flaw.DEAD_END, page, "It links to no other page of the site."))
        .toList();
  }
}
