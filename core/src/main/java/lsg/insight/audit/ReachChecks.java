package lsg.insight.audit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import lsg.detect.blocks.Classified;
import lsg.detect.roles.Roles;
import lsg.detect.roles.Via;
import lsg.detect.subsites.Method;
import lsg.detect.subsites.Subsite;
import lsg.graph.Distances;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.LinkGraph;
import lsg.model.site.Site;
import lsg.model.site.Urls;

/** Finds pages that are hard to reach or to leave. These claims need the whole site. */
final class ReachChecks {
  private final Site site;
  private final LinkGraph links;
  private final int home;
  private final List<Finding> findings = new ArrayList<>();

  private ReachChecks(Classified classified, int home) {
    site = classified.site();
    links = classified.links();
    this.home = home;
  }

  static List<Finding> run(
      Classified classified, Roles roles, List<Subsite> subsites, int home, BitSet inSitemap) {
    var checks = new ReachChecks(classified, home);
    checks.pages(roles, inSitemap);
    if (home != Urls.UNKNOWN) {
      checks.subsites(subsites);
    }
    return checks.findings;
  }

  /** An orphan is reported as that alone. */
  private void pages(Roles roles, BitSet inSitemap) {
    IntPredicate reached = reachedBy(links.pages());
    IntPredicate inMenus =
        reachedBy(
            IntGraph.of(
                site.pageCount(),
                page ->
                    IntSets.filter(
                        site.targetsOf(
                            IntSets.filter(
                                site.linksOn(page),
                                link -> roles.ofLinks().via(link) == Via.MENUS)),
                        target -> target < site.pageCount() && target != page)));
    IntGraph citedBy = roles.editorial().reversed(site.urls().size());
    for (int page = 0; page < site.pageCount(); page++) {
      if (!reached.test(page)) {
        String why =
            links.sources().degree(page) == 0
                ? "no page links to it."
                : "no links lead to it from the home page.";
        add(
            Check.ORPHAN,
            page,
            inSitemap.get(page) ? "It is in the sitemap, but " + why : "It exists, but " + why);
        continue;
      }
      if (!inSitemap.isEmpty() && !inSitemap.get(page)) {
        add(Check.NOT_IN_SITEMAP, page, "The sitemap does not list it.");
      }
      if (!inMenus.test(page)) {
        add(Check.NOT_IN_MENUS, page, "Menus alone do not lead to it.");
      }
      if (citedBy.degree(page) == 0 && page != home) {
        add(Check.NO_EDITORIAL_LINK, page, "Only the template links to it.");
      }
    }
  }

  /** From the home page; on a site without one, from any page. */
  private IntPredicate reachedBy(IntGraph graph) {
    if (home == Urls.UNKNOWN) {
      IntGraph sources = graph.reversed(graph.size());
      return page -> sources.degree(page) > 0;
    }
    int[] depths = Distances.from(graph, home);
    return page -> depths[page] != Distances.UNREACHED;
  }

  /** Only the topmost of nested subsites without a way back is reported. */
  private void subsites(List<Subsite> subsites) {
    int[] toHome = Distances.from(links.sources(), home);
    Set<String> closed = new HashSet<>();
    for (Subsite subsite : subsites) {
      if (subsite.method() == Method.NESTED && toHome[subsite.entry()] == Distances.UNREACHED) {
        closed.add(subsite.id());
        if (!closed.contains(subsite.parent())) {
          String detail =
              "No links lead from the subsite '" + subsite.name() + "' back to the home page.";
          findings.add(
              new Finding(
                  Check.NO_WAY_BACK,
                  site.urls().url(subsite.entry()),
                  detail,
                  subsite.size(),
                  "",
                  ""));
        }
      }
    }
  }

  private void add(Check check, int page, String detail) {
    findings.add(Finding.onPage(check, site.urls().url(page), detail));
  }
}
