package lsg.insight.audit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lsg.detect.roles.Roles;
import lsg.model.site.Site;

/** Collects findings about links. A template's link is reported once, not once for each page. */
final class LinkFindings {
  private static final int ANY_PAGE = -1;

  private record Key(Check check, String url, String subject, int page) {}

  private static final class Group {
    final int firstPage;
    final int firstLink;
    final String detail;
    int lastPage = ANY_PAGE;
    int pages;

    Group(int firstPage, int firstLink, String detail) {
      this.firstPage = firstPage;
      this.firstLink = firstLink;
      this.detail = detail;
    }
  }

  private final Site site;
  private final Roles roles;
  private final Map<Key, Group> groups = new LinkedHashMap<>();

  LinkFindings(Site site, Roles roles) {
    this.site = site;
    this.roles = roles;
  }

  /** Links must come in page order. Those with the same check, URL and problem are one fault. */
  void add(Check check, int page, int link, int url, String problem) {
    var key =
        new Key(
            check,
            site.urls().url(url),
            problem,
            roles.template().get(link) || check == Check.AMBIGUOUS_LABEL ? ANY_PAGE : page);
    Group group =
        groups.computeIfAbsent(
            key,
            unused ->
                new Group(page, link, "The link '" + site.texts().get(link) + "' " + problem));
    group.pages += group.lastPage == page ? 0 : 1;
    group.lastPage = page;
  }

  List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    groups.forEach(
        (key, group) ->
            findings.add(
                new Finding(
                    key.check(),
                    key.url(),
                    group.detail,
                    group.pages,
                    site.urls().url(group.firstPage),
                    roles.ofLinks().block(group.firstLink).id())));
    return findings;
  }
}
