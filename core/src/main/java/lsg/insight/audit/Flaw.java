package lsg.insight.audit;

import java.util.EnumSet;
import java.util.Set;

/**
 * What can be wrong, with the words for many cases of it and the advice. A check has one or more.
 */
enum Flaw {
  DEAD_LINK(
      Check.BROKEN_LINK,
      "link targets are broken",
      "Correct or remove the link, or restore what it led to."),
  SOFT_404(
      Check.SOFT_404,
      "link targets get the server's page for what does not exist",
      "Correct or remove the link, and have the server answer with status 404."),
  DEAD_ASSET(
      Check.MISSING_ASSET,
      "images, scripts or styles are missing",
      "Publish the file, or correct or remove the reference to it."),
  DEAD_LISTED(
      Check.LISTED_URL,
      "listed URLs are broken",
      "Take the URL off the list, or restore or redirect it."),
  REDIRECTED_LISTED(
      Check.LISTED_URL,
      Severity.WARNING,
      "listed URLs are redirected",
      "List the URL at which the redirect ends."),
  UNINDEXABLE_LISTED(
      Check.LISTED_URL,
      Severity.WARNING,
      "pages are marked noindex",
      "Take the page out of the sitemap, or let it be indexed."),
  DEAD_FRAGMENT(
      Check.BROKEN_FRAGMENT,
      "fragments name no element",
      "Correct what follows the # in the link, or give an element that id."),
  CHAIN(
      Check.REDIRECT_CHAIN,
      "link targets are redirected more than once",
      "Link to the last URL, and redirect to it in one step."),
  REDIRECT(
      Check.REDIRECTED_LINK,
      "link targets are redirected",
      "Link to the URL at which the redirect ends."),
  DEAD_CANONICAL(
      Check.BAD_CANONICAL, "canonical URLs are broken", "Name the page's own URL as canonical."),
  REDIRECTED_CANONICAL(
      Check.BAD_CANONICAL,
      "canonical URLs are redirected",
      "Name as canonical the URL at which the page is served."),
  FOREIGN_CANONICAL(
      Check.BAD_CANONICAL,
      "pages are named as canonical by different ones",
      "Name each page's own URL as canonical, or search engines may drop it."),
  DEAD_HREFLANG(
      Check.BROKEN_HREFLANG,
      "hreflang targets are broken",
      "Publish the translation, or correct or remove its hreflang link."),
  REDIRECTED_HREFLANG(
      Check.BROKEN_HREFLANG,
      "hreflang targets are redirected",
      "Name the URL at which the translation is served."),
  ONE_WAY_HREFLANG(
      Check.BROKEN_HREFLANG,
      "hreflang targets do not link back",
      "Give all translations of a page the same hreflang links."),
  HREFLANG_CODE(
      Check.BROKEN_HREFLANG,
      "hreflang values are no language codes",
      "Use a code such as de, en-GB or x-default."),
  NOINDEX_IN_MENU(
      Check.NOINDEX_IN_MENU,
      "pages are marked noindex",
      "Remove the noindex, unless search engines are meant to leave the page out."),
  ORPHAN(
      Check.ORPHAN,
      "pages cannot be reached from the home page",
      "Link to the page from where it belongs, or remove it."),
  DEAD_END(
      Check.DEAD_END,
      "pages link to no other page of the site",
      "Add the site's menu, or a link to the section or the home page."),
  NO_WAY_BACK(
      Check.NO_WAY_BACK,
      "parts of the site have no way back to the home page",
      "Add the site's menu to these pages, or a link to the home page."),
  MENU_VARIANT(
      Check.MENU_VARIANT,
      "variants of a menu occur",
      "Give these pages the menu that the others have."),
  AMBIGUOUS_LABEL(
      Check.AMBIGUOUS_LABEL,
      "targets have the label of a site-wide link that leads elsewhere",
      "Reword the link, or lead it to where that label leads on the other pages."),
  PARTIAL_IMPORT(
      Check.PARTIAL_IMPORT, "parts were not read", "Read the whole site to get every check."),
  UNCHECKED(
      Check.UNCHECKED,
      "link targets could not be judged",
      "Add --check-external to ask other hosts. Try by hand what turns robots away."),
  NOT_IN_SITEMAP(
      Check.NOT_IN_SITEMAP,
      "pages are not in the sitemap",
      "Add the page to the sitemap, or mark it noindex."),
  DEEP_PAGE(
      Check.DEEP_PAGE,
      "pages are deep",
      "Link to the pages that matter from a section's entry page or a menu."),
  NOT_IN_MENUS(
      Check.NOT_IN_MENUS,
      "pages are reached by no menu and are in no list",
      "If the page matters, add it to a menu or to the list of its section."),
  NO_EDITORIAL_LINK(
      Check.NO_EDITORIAL_LINK,
      "pages get links from the template alone",
      "If the page matters, link to it from the text of related pages.");

  private static final Set<Flaw> MISSING =
      EnumSet.of(DEAD_LINK, DEAD_ASSET, DEAD_LISTED, DEAD_CANONICAL, DEAD_HREFLANG);
  private static final Set<Flaw> OF_PAGES =
      EnumSet.of(
          UNINDEXABLE_LISTED,
          NOINDEX_IN_MENU,
          ORPHAN,
          DEAD_END,
          NOT_IN_SITEMAP,
          NOT_IN_MENUS,
          NO_EDITORIAL_LINK);

  final Check check;
  final Severity severity;

  /** It follows a number. */
  final String many;

  final String fix;

  Flaw(Check check, String many, String fix) {
    this(check, check.severity(), many, fix);
  }

  Flaw(Check check, Severity severity, String many, String fix) {
    this.check = check;
    this.severity = severity;
    this.many = many;
    this.fix = fix;
  }

  /** Whether its URL is one that should be there. */
  boolean isMissing() {
    return MISSING.contains(this);
  }

  /** Whether its URL is the page to mend, and not something that pages refer to. */
  boolean isOfPage() {
    return OF_PAGES.contains(this);
  }
}
