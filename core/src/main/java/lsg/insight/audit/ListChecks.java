package lsg.insight.audit;

import java.util.List;
import java.util.function.BiFunction;
import lsg.model.site.PageFeatures;
import lsg.model.site.Urls;

/** Checks the URLs that the sitemaps or the user's list have. */
final class ListChecks {
  private ListChecks() {}

  static void run(AuditInput input, Tally tally) {
    Urls urls = input.site().urls();
    for (int url = 0; url < urls.size(); url++) {
      if (input.fetched().inSitemap().get(url)) {
        judge(input, tally, url, "the sitemap");
      } else if (url >= urls.pageCount()
          && input.fetched().resources().get(url).listed()
          // A crawl may well start from another spelling of the home page.
          && urls.destination(url) != input.home()) {
        judge(input, tally, url, "your list of URLs");
      }
    }
  }

  private static void judge(AuditInput input, Tally tally, int id, String list) {
    Targets targets = input.targets();
    String url = input.url(id);
    BiFunction<Flaw, String, Fault> fault =
        (flaw, problem) ->
            Fault.of(flaw, url, "It is in " + list + ", but " + problem).in("in " + list, "");
    if (targets.isDead(id)) {
      tally.add(
          input.url(targets.urls().destination(id)),
          () -> fault.apply(Flaw.DEAD_LISTED, targets.death(id) + "."));
    } else if (targets.isRedirected(id)) {
      tally.add(
          List.of(Flaw.REDIRECTED_LISTED, id),
          () -> fault.apply(Flaw.REDIRECTED_LISTED, "is redirected: " + targets.route(id)));
    } else if (id < input.pageCount() && input.has(id, PageFeatures.Mark.NOT_INDEXABLE)) {
      tally.add(
          List.of(Flaw.UNINDEXABLE_LISTED, id),
          id,
          () -> fault.apply(Flaw.UNINDEXABLE_LISTED, "is marked noindex."));
    }
  }
}
