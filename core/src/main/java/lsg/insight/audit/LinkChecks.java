package lsg.insight.audit;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import lsg.detect.roles.Role;
import lsg.detect.subsites.SectionPaths;
import lsg.model.page.Asset;
import lsg.model.site.Hint;
import lsg.model.site.PageFeatures;
import lsg.model.site.Site;

/** Finds links that are broken or redirected, fragments that name nothing, and missing assets. */
final class LinkChecks {
  /** An id that so many pages lack is missing from their template. */
  private static final int MIN_LACKING = 5;

  private final AuditInput input;
  private final ErrorPages errorPages;
  private final Site site;
  private final Targets targets;
  private final Tally tally;

  /**
   * The subject of a dead URL in the tally is its text, so that it is one fault whatever cites it.
   */
  LinkChecks(AuditInput input, ErrorPages errorPages, Tally tally) {
    this.input = input;
    this.errorPages = errorPages;
    this.tally = tally;
    site = input.site();
    targets = input.targets();
  }

  void run() {
    for (int page = 0; page < site.pageCount(); page++) {
      for (int link = site.links().start(page); link < site.links().end(page); link++) {
        judge(page, link);
      }
    }
    for (int page = 0; page < site.pageCount(); page++) {
      for (Asset asset : input.notes().missingAssets(page)) {
        if (!Targets.isProxys(asset.url())) {
          tally.add(
              asset.url(),
              page,
              () ->
                  Fault.of(
                      Flaw.DEAD_ASSET,
                      asset.url(),
                      "A page loads this file, which " + Wording.status(asset.status()) + "."));
        }
      }
    }
    fragments();
  }

  /** Those from other pages come first, so that a page's own link to the same place joins them. */
  private void fragments() {
    List<FragmentIndex.Broken> fragments =
        input.notes().brokenFragments().stream()
            .filter(broken -> !errorPages.isMisplaced(broken.target()))
            .toList();
    Map<String, Set<Integer>> lacking =
        fragments.stream()
            .collect(
                Collectors.groupingBy(
                    FragmentIndex.Broken::name,
                    Collectors.mapping(FragmentIndex.Broken::target, Collectors.toSet())));
    fragments.stream()
        .sorted(Comparator.comparing(broken -> broken.target() == broken.page()))
        .forEach(
            broken ->
                fragment(broken, requireNonNull(lacking.get(broken.name())).size() >= MIN_LACKING));
  }

  private void judge(int page, int link) {
    int target = site.links().target(link);
    int written = site.redirected().getOrDefault(link, target);
    if (targets.isDead(written)) {
      Flaw flaw = targets.isSoft404(written) ? Flaw.SOFT_404 : Flaw.DEAD_LINK;
      tally.add(
          input.url(target),
          page,
          () ->
              fault(
                  flaw,
                  page,
                  link,
                  written,
                  "leads to a URL that "
                      + targets.death(written)
                      + (input.fetched().inSitemap().get(written)
                          ? ". The sitemap lists it too."
                          : ".")));
    } else if (errorPages.isMisplaced(target) && !errorPages.isMisplaced(page)) {
      tally.add(
          input.url(target),
          page,
          () ->
              fault(
                  Flaw.SOFT_404,
                  page,
                  link,
                  written,
                  "leads to an error page, '" + site.name(target) + "'."));
    } else if (targets.isRedirected(written) && !isLogin(target) && !isOutbound(written, target)) {
      Flaw flaw = targets.hops(written).length > 1 ? Flaw.CHAIN : Flaw.REDIRECT;
      tally.add(
          List.of(flaw, written),
          page,
          () -> fault(flaw, page, link, written, "is redirected: " + targets.route(written)));
    }
  }

  /** A script that sends visitors on to another site, as one for sharing a page does. */
  private boolean isOutbound(int written, int target) {
    return target >= site.urls().internalCount() && input.url(written).contains("=");
  }

  /** A login form that is told where to return to. Whoever is logged in is not sent there. */
  private boolean isLogin(int target) {
    return target < site.pageCount()
        && input.has(target, PageFeatures.Mark.PASSWORD_FORM)
        && input.url(target).contains("?");
  }

  private Fault fault(Flaw flaw, int page, int link, int url, String problem) {
    return Fault.of(flaw, input.url(url), Wording.link(site.texts().get(link)) + " " + problem)
        .in(place(page, link), input.roles().ofLinks().block(link).id());
  }

  /** Links of one wording outside prose, such as "Print", are the template's wherever they lead. */
  private String place(int page, int link) {
    Role role = input.roles().ofLinks().role(link);
    String text = site.texts().get(link);
    if (input.roles().template().get(link)
        && input.roles().navigation().recurrence().pages(link) > 1
        && role.isMenu()) {
      String section = SectionPaths.last(input.sections().get(page));
      return role == Role.SECTION_MENU
          ? "in the menu of '" + section + "'"
          : "in the " + role.label().replace('-', ' ');
    }
    return text.isEmpty() || site.traits().has(link, Hint.PROSE)
        ? ""
        : "behind the label '" + text + "'";
  }

  /**
   * A fragment that pages lack themselves is one fault by its name, as a template's "Skip to
   * content" is.
   */
  private void fragment(FragmentIndex.Broken broken, boolean widely) {
    String url = input.url(broken.target()) + "#" + broken.name();
    if (widely
        || (broken.target() == broken.page() && !tally.has(List.of(Flaw.DEAD_FRAGMENT, url)))) {
      String name = "#" + broken.name();
      tally.add(
          List.of(Flaw.DEAD_FRAGMENT, name),
          broken.page(),
          () ->
              Fault.of(
                      Flaw.DEAD_FRAGMENT,
                      url,
                      "A link leads to " + name + ", but its page has no element with that id.")
                  .knownAs(name)
                  .about(List.of(name)));
    } else {
      tally.add(
          List.of(Flaw.DEAD_FRAGMENT, url),
          broken.page(),
          () ->
              Fault.of(
                      Flaw.DEAD_FRAGMENT,
                      url,
                      "A link leads to it, but "
                          + targets.shown(broken.target())
                          + " has no element with the id '"
                          + broken.name()
                          + "'.")
                  .in("in " + targets.shown(broken.target()), ""));
    }
  }
}
