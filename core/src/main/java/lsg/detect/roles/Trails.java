package lsg.detect.roles;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.graph.IntGraph;
import lsg.model.site.Hint;
import lsg.model.site.LinkTraits;
import lsg.model.site.Site;

/**
 * Finds the pointers that lead up: breadcrumbs, "Up" links, a link to the page's package or
 * chapter. Many pages share each target, two targets do not point at each other, and either the
 * target lists the page or its own trail is the page's without the last step.
 *
 * @param crumbs all the links of the breadcrumbs
 */
public record Trails(List<Pointer> breadcrumbs, List<Pointer> upLinks, BitSet crumbs) {
  private static final double MIN_SHARE = 0.75;
  private static final double MIN_DIRECT_SHARE = 0.4;
  private static final int MAX_ANNEX_SOURCES = 16;
  private static final int MIN_PAGES_PER_TARGET = 2;

  /** With fewer targets, the end of any recurring list looks like a trail. */
  private static final int MIN_CRUMB_TARGETS = 3;

  /** Each kind comes with the most widespread first. */
  static Trails find(Site site, List<Pointer> pointers, Listings listings, IntGraph sources) {
    var trails = new Trails(new ArrayList<>(), new ArrayList<>(), new BitSet());
    pointers.stream()
        .filter(
            pointer -> pointer.pages().length >= MIN_PAGES_PER_TARGET * pointer.distinctTargets())
        .sorted(Comparator.comparingInt(pointer -> -pointer.pages().length))
        .forEach(pointer -> trails.consider(pointer, site.traits(), listings, sources));
    trails.breadcrumbs.forEach(trail -> trails.markCrumbs(trail, site.links()));
    return trails;
  }

  /**
   * A breadcrumb is known by its last link. Those before it belong to it while each leads one step
   * further up.
   */
  private void markCrumbs(Pointer trail, IntGraph links) {
    for (int at = 0; at < trail.pages().length; at++) {
      int link = trail.links()[at];
      crumbs.set(link);
      while (link > links.start(trail.pages()[at])
          && links.target(link - 1) == trail.targetOn(links.target(link))) {
        crumbs.set(--link);
      }
    }
  }

  private void consider(Pointer pointer, LinkTraits traits, Listings listings, IntGraph sources) {
    int[] targets = pointer.targets();
    int[] before = pointer.before();
    int[] above = Arrays.stream(targets).map(pointer::targetOn).toArray();
    // In a trail the same link always comes before a target; among tags it does not.
    var usualBefore = new Int2IntOpenHashMap();
    IntPredicate steady =
        at -> usualBefore.computeIfAbsent(targets[at], unused -> before[at]) == before[at];
    IntPredicate oneWay =
        at -> above[at] == Pointer.NONE || pointer.targetOn(above[at]) != targets[at];
    IntPredicate listed = at -> listings.lists(targets[at], pointer.pages()[at]);
    // An annex, such as a printable version, is reached through a listed page.
    IntPredicate annex =
        at -> {
          int page = pointer.pages()[at];
          return IntStream.range(sources.start(page), sources.end(page))
              .limit(MAX_ANNEX_SOURCES)
              .anyMatch(edge -> listings.lists(targets[at], sources.target(edge)));
        };
    boolean varied = pointer.distinctTargets() >= MIN_CRUMB_TARGETS;
    IntPredicate crumb =
        at ->
            traits.has(pointer.links()[at], Hint.BREADCRUMB)
                || (varied
                    && before[at] != Pointer.NONE
                    && before[at] == above[at]
                    && (sources.hasEdge(pointer.pages()[at], targets[at]) || listed.test(at)));
    if (pointer.share(listed.or(crumb)) >= MIN_DIRECT_SHARE
        && pointer.share(oneWay.and(listed.or(crumb).or(annex))) >= MIN_SHARE
        && pointer.share(steady) >= MIN_SHARE
        && pointer.share(at -> traits.has(pointer.links()[at], Hint.TAXONOMY)) < 0.5) {
      (pointer.share(crumb) > 0.5 ? breadcrumbs : upLinks).add(pointer);
    }
  }

  List<Pointer> all() {
    return Stream.concat(breadcrumbs.stream(), upLinks.stream()).toList();
  }
}
