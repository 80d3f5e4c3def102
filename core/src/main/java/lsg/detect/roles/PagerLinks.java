package lsg.detect.roles;

import java.util.BitSet;
import java.util.List;
import lsg.graph.IntGraph;
import lsg.model.site.Hint;
import lsg.model.site.LinkGraph;
import lsg.model.site.Site;

/** Finds the links that step to a previous, next or numbered page. */
final class PagerLinks {
  private static final double MIN_SHARE = 0.8;

  private PagerLinks() {}

  /** A pointer steps if nearly every page is the target of one page, and links back to it. */
  static BitSet find(Site site, LinkGraph graph, List<Pointer> pointers, Recurrence recurrence) {
    var pagerLinks = new BitSet();
    for (Pointer pointer : pointers) {
      int[] pages = pointer.pages();
      int[] targets = pointer.targets();
      if (pointer.distinctTargets() >= MIN_SHARE * pages.length
          && pointer.share(at -> graph.pages().hasEdge(targets[at], pages[at])) >= MIN_SHARE
          && pointer.share(at -> pointer.targetOn(targets[at]) != Pointer.NONE) >= MIN_SHARE / 2
          && pointer.share(at -> recurrence.pages(pointer.links()[at]) <= 2) >= MIN_SHARE / 2) {
        for (int at = 0; at < pages.length; at++) {
          pagerLinks.set(pointer.links()[at]);
        }
      }
    }
    IntGraph links = site.links();
    for (int link = 0; link < links.edgeCount(); link++) {
      if (site.traits().has(link, Hint.PAGER)
          && links.target(link) < site.pageCount()
          && !recurrence.isSiteWide(link)) {
        pagerLinks.set(link);
      }
    }
    return pagerLinks;
  }
}
