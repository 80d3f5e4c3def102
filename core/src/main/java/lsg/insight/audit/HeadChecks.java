package lsg.insight.audit;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import lsg.detect.tree.PageKind;
import lsg.model.page.HeadFacts;
import lsg.model.site.PageFeatures;
import lsg.model.site.Site;
import lsg.model.site.Urls;

/** Checks the canonical and hreflang links of pages. */
final class HeadChecks {
  private static final Pattern LANGUAGE_CODE =
      Pattern.compile(
          "(?i)x-default|[a-z]{2,3}(?:-[a-z]{4})?(?:-(?:[a-z]{2}|\\d{3}))?(?:-[a-z\\d]{4,8})*");
  private static final String PLACE = "across the site";

  private final AuditInput input;
  private final Site site;
  private final Targets targets;
  private final Tally tally;

  HeadChecks(AuditInput input, Tally tally) {
    this.input = input;
    this.tally = tally;
    site = input.site();
    targets = input.targets();
  }

  static boolean isLanguageCode(String value) {
    return LANGUAGE_CODE.matcher(value).matches();
  }

  static boolean isDefault(String language) {
    return language.equalsIgnoreCase("x-default");
  }

  void run() {
    for (int page = 0; page < site.pageCount(); page++) {
      canonical(page);
      for (HeadFacts.Translation translation : input.notes().oddTranslations(page)) {
        translation(page, translation);
      }
      returnLinks(page);
    }
  }

  private void canonical(int page) {
    int named = site.urls().id(input.facts().get(page).head().canonical());
    if (!isFaulty(
            page, named, "It is named as canonical", Flaw.DEAD_CANONICAL, Flaw.REDIRECTED_CANONICAL)
        && input.defers(page)) {
      int other = site.features().get(page).canonical();
      if (!isViewOf(page, other)) {
        add(
            Flaw.FOREIGN_CANONICAL,
            other,
            page,
            "It is named as canonical by a different page, '" + site.name(page) + "'.");
      }
    }
  }

  /**
   * A filtered list, a later page and a second edition rightly name the page that they come from.
   */
  private boolean isViewOf(int page, int other) {
    String heading = site.features().get(page).heading();
    return input.isView(page)
        || input.kinds().get(page) == PageKind.LATER_PAGE
        || input.has(page, PageFeatures.Mark.NOT_INDEXABLE)
        || site.titles().get(page).equals(site.titles().get(other))
        || (other != input.home()
            && !heading.isEmpty()
            && heading.equals(site.features().get(other).heading()));
  }

  private void translation(int page, HeadFacts.Translation translation) {
    String language = translation.language();
    if (!isLanguageCode(language)) {
      tally.add(
          List.of(Flaw.HREFLANG_CODE, language),
          page,
          () ->
              Fault.of(
                      Flaw.HREFLANG_CODE,
                      input.url(page),
                      "The hreflang value '" + language + "' is no language code.")
                  .knownAs(language)
                  .about(List.of()));
    }
    int named = site.urls().id(translation.target());
    // The default may well be a URL that redirects each visitor by their language.
    if (named != Urls.UNKNOWN && (!isDefault(language) || targets.isDead(named))) {
      isFaulty(
          page,
          named,
          "It is named as the translation for '" + language + "'",
          Flaw.DEAD_HREFLANG,
          Flaw.REDIRECTED_HREFLANG);
    }
  }

  /** Search engines ignore a translation that does not name the page in turn. */
  private void returnLinks(int page) {
    if (input.defers(page) || input.isView(page) || !input.facts().get(page).head().isIndexable()) {
      return;
    }
    for (int other : site.features().get(page).translations()) {
      if (input.facts().get(other).isKnown()
          && other != input.notes().fallback(page)
          && Arrays.stream(site.features().get(other).translations())
              .noneMatch(back -> back == page)) {
        add(
            Flaw.ONE_WAY_HREFLANG,
            other,
            page,
            "It is named as a translation of "
                + targets.shown(page)
                + ", but has no hreflang link back.");
      }
    }
  }

  /** Reports a URL that is dead or redirected, and says whether it is. */
  private boolean isFaulty(int page, int named, String role, Flaw dead, Flaw redirected) {
    if (named == Urls.UNKNOWN) {
      return false;
    }
    if (targets.isDead(named)) {
      tally.add(
          input.url(site.urls().destination(named)),
          page,
          () ->
              Fault.of(dead, input.url(named), role + ", but " + targets.death(named) + ".")
                  .in(PLACE, ""));
      return true;
    }
    if (targets.isRedirected(named)) {
      add(redirected, named, page, role + ", but is redirected: " + targets.route(named));
      return true;
    }
    return false;
  }

  private void add(Flaw flaw, int url, int page, String detail) {
    tally.add(List.of(flaw, url), page, () -> Fault.of(flaw, input.url(url), detail).in(PLACE, ""));
  }
}
