package lsg.insight.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.insight.audit.Severity;

/**
 * The pages and sections that lost a large share of their in-links or PageRank, and enough to
 * matter. A section is taken as the pages that it had and that still exist, so that it is compared
 * even if it is no longer found as one.
 */
final class Losses {
  private static final int MIN_IN_LINKS = 10;

  /** In units of the average page's, which keeps a site that grows from losing everywhere. */
  private static final double MIN_PAGE_RANK = 1;

  private static final double PAGE_RANK_SHARE = 0.5;

  /** Less than a page's, since a section keeps much of its PageRank by its own links. */
  private static final double SECTION_RANK_SHARE = 0.25;

  /** What some pages get from the rest of their site. */
  private record Standing(double inLinks, double pageRank) {}

  private record Loss(Diff.Change change, double amount) {}

  private final Matching matching;
  private final IntGraph oldSources;
  private final IntGraph newSources;
  private final List<Loss> losses = new ArrayList<>();

  private Losses(Matching matching) {
    this.matching = matching;
    oldSources = matching.before.links().reversed(matching.before.size());
    newSources = matching.after.links().reversed(matching.after.size());
  }

  /** By kind, and the greatest first. */
  static List<Diff.Change> of(Matching matching) {
    var found = new Losses(matching);
    for (int page = 0; page < matching.after.size(); page++) {
      if (matching.pages.hasNew(page)) {
        found.compare(
            "",
            matching.after.path(page),
            new int[] {matching.pages.predecessor(page)},
            PAGE_RANK_SHARE);
      }
    }
    matching.before.parts().stream()
        .skip(1)
        .forEach(
            part ->
                found.compare(
                    "section-",
                    matching.before.path(part.entry()),
                    IntSets.filter(part.members(), matching.pages::hasOld),
                    SECTION_RANK_SHARE));
    return found.losses.stream()
        .sorted(
            Comparator.<Loss, String>comparing(loss -> loss.change().kind())
                .thenComparingDouble(loss -> -loss.amount()))
        .map(Loss::change)
        .toList();
  }

  private void compare(String scope, String subject, int[] old, double rankShare) {
    Standing was = standing(matching.before, oldSources, old);
    Standing is = standing(matching.after, newSources, matching.pages.successors(old));
    if (is.inLinks() <= was.inLinks() / 2 && was.inLinks() - is.inLinks() >= MIN_IN_LINKS) {
      add(scope + "in-links", subject, was.inLinks(), is.inLinks(), "%.0f");
    }
    if (was.pageRank() - is.pageRank() >= Math.max(MIN_PAGE_RANK, rankShare * was.pageRank())) {
      add(scope + "page-rank", subject, was.pageRank(), is.pageRank(), "%.2f");
    }
  }

  private static Standing standing(ComparedSite site, IntGraph sources, int[] pages) {
    long inLinks = 0;
    double pageRank = 0;
    for (int page : pages) {
      inLinks += sources.degree(page) - IntSets.overlap(sources.successors(page), pages);
      pageRank += site.page(page).pageRank();
    }
    return new Standing(inLinks, pageRank * site.size());
  }

  private void add(String kind, String subject, double was, double is, String format) {
    losses.add(
        new Loss(
            new Diff.Change(
                kind,
                "changed",
                subject,
                String.format(Locale.ROOT, format, was),
                String.format(Locale.ROOT, format, is),
                Severity.WARNING.label()),
            was - is));
  }
}
