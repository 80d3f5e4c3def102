package lsg.insight.audit;

import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.detect.roles.Roles;
import lsg.model.page.ResourceKind;
import lsg.model.site.Fetched;
import lsg.model.site.Hint;
import lsg.model.site.Site;

/** Finds links that are broken or redirected, and labels that lead to different places. */
final class LinkChecks {
  private LinkChecks() {}

  static List<Finding> run(Site site, Roles roles, Fetched fetched) {
    var findings = new LinkFindings(site, roles);
    Map<String, Integer> labels = siteWideLabels(site, roles);
    for (int page = 0; page < site.pageCount(); page++) {
      for (int link : site.linksOn(page)) {
        int target = site.links().target(link);
        int written = site.redirected().getOrDefault(link, target);
        Fetched.Resource resource = fetched.resources().get(target);
        Integer usual = labels.get(site.texts().get(link));
        if (resource != null && resource.isBroken()) {
          findings.add(
              isSoft404(resource) ? Check.SOFT_404 : Check.BROKEN_LINK,
              page,
              link,
              written,
              problem(resource, written == target ? "" : site.urls().url(target)));
        } else if (written != target) {
          findings.add(
              Check.REDIRECTED_LINK,
              page,
              link,
              written,
              "is redirected to " + site.urls().url(target) + ".");
        } else if (usual != null
            && usual != target
            && target != page
            && !site.traits().has(link, Hint.PROSE)) {
          findings.add(
              Check.AMBIGUOUS_LABEL,
              page,
              link,
              target,
              "leads here, but across the site that label leads to "
                  + site.urls().url(usual)
                  + ".");
        }
      }
    }
    return Stream.concat(findings.findings().stream(), listedUrls(site, fetched)).toList();
  }

  /** A broken URL that links lead to is reported with those links. */
  private static Stream<Finding> listedUrls(Site site, Fetched fetched) {
    var linked = new BitSet();
    IntStream.range(0, site.links().edgeCount())
        .forEach(link -> linked.set(site.links().target(link)));
    var asked = new BitSet();
    fetched
        .resources()
        .keySet()
        .intStream()
        .filter(url -> fetched.resources().get(url).listed())
        .forEach(url -> asked.set(site.urls().destination(url)));
    return IntStream.range(site.pageCount(), site.urls().size())
        .filter(url -> (asked.get(url) || fetched.inSitemap().get(url)) && !linked.get(url))
        .filter(url -> fetched.resources().get(url).isBroken())
        .mapToObj(
            url -> {
              String list = asked.get(url) ? "Your list of URLs" : "The sitemap";
              String detail =
                  list + " leads to it, but it " + problem(fetched.resources().get(url), "");
              return new Finding(Check.LISTED_URL, site.urls().url(url), detail, 0, "", "");
            });
  }

  private static boolean isSoft404(Fetched.Resource resource) {
    return resource.kind() == ResourceKind.BROKEN && resource.status() / 100 == 2;
  }

  private static String problem(Fetched.Resource resource, String redirectedTo) {
    if (resource.kind() == ResourceKind.REDIRECT) {
      return "is redirected in a loop, or to nowhere.";
    }
    String answer =
        resource.status() <= 0
            ? "gets no answer."
            : "gets status "
                + resource.status()
                + (isSoft404(resource)
                    ? ", with the page that the server gives for what does not exist."
                    : ".");
    return redirectedTo.isEmpty() ? answer : "is redirected to " + redirectedTo + ", and " + answer;
  }

  /** The target of each anchor text that the site-wide links have. */
  private static Map<String, Integer> siteWideLabels(Site site, Roles roles) {
    Map<String, Int2IntMap> uses = new HashMap<>();
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          if (roles.navigation().recurrence().isSiteWide(link)
              && !site.texts().get(link).isEmpty()) {
            uses.computeIfAbsent(site.texts().get(link), unused -> new Int2IntLinkedOpenHashMap())
                .mergeInt(target, 1, Integer::sum);
          }
        });
    Map<String, Integer> labels = new HashMap<>();
    uses.forEach(
        (text, counts) -> {
          Int2IntMap.Entry most =
              Collections.max(
                  counts.int2IntEntrySet(), Comparator.comparingInt(Int2IntMap.Entry::getIntValue));
          // A pager's "Next" may once point where a site-wide link does; that makes it no label.
          if (2L * most.getIntValue() > site.pageCount()) {
            labels.put(text, most.getIntKey());
          }
        });
    return labels;
  }
}
