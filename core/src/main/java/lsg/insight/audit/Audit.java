package lsg.insight.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import lsg.detect.blocks.Classified;
import lsg.detect.roles.Roles;
import lsg.detect.subsites.Subsite;
import lsg.graph.Checkpoint;
import lsg.graph.IntSets;
import lsg.model.page.ResourceKind;
import lsg.model.page.Texts;
import lsg.model.site.Fetched;
import lsg.model.site.Site;

/** Runs the checks that take no setting. */
public final class Audit {
  private Audit() {}

  public static List<Finding> of(
      Classified classified,
      Roles roles,
      List<Subsite> subsites,
      int home,
      Fetched fetched,
      Checkpoint checkpoint) {
    Site site = classified.site();
    List<Finding> findings = new ArrayList<>(LinkChecks.run(site, roles, fetched));
    checkpoint.check();
    findings.addAll(MenuChecks.run(classified, roles));
    findings.addAll(deadEnds(classified, fetched));
    checkpoint.check();
    if (fetched.partial()) {
      findings.add(
          new Finding(
              Check.PARTIAL_IMPORT,
              "",
              "Only a part of the site was read, so nothing is said of what cannot be reached.",
              0,
              "",
              ""));
    } else {
      findings.addAll(ReachChecks.run(classified, roles, subsites, home, fetched.inSitemap()));
    }
    int[] unchecked =
        IntSets.of(
            fetched
                .resources()
                .keySet()
                .intStream()
                .filter(url -> fetched.resources().get(url).isUnchecked())
                .toArray());
    if (unchecked.length > 0) {
      String detail =
          Texts.count(unchecked.length, "link target")
              + " could not be judged: not fetched, or closed to robots. This is the first.";
      findings.add(new Finding(Check.UNCHECKED, site.urls().url(unchecked[0]), detail, 0, "", ""));
    }
    return findings;
  }

  /** A target that was not read may be a page, and so a way on. */
  private static List<Finding> deadEnds(Classified classified, Fetched fetched) {
    Site site = classified.site();
    IntPredicate wayOn =
        target ->
            target < site.pageCount()
                || fetched.resources().get(target).kind() == ResourceKind.UNREAD;
    return IntStream.range(0, site.pageCount())
        .filter(
            page ->
                site.pageCount() > 1
                    && Arrays.stream(classified.links().all().successors(page)).noneMatch(wayOn))
        .mapToObj(
            page ->
                Finding.onPage(
                    Check.DEAD_END,
                    site.urls().url(page),
                    "It links to no other page of the site."))
        .toList();
  }
}
