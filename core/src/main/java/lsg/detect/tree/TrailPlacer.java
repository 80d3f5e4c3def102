package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import java.util.Collection;
import java.util.Comparator;
import java.util.function.IntPredicate;
import lsg.detect.roles.Pointer;
import lsg.detect.roles.Trails;

/** Places pages under the targets of their breadcrumbs and other links that lead up. */
final class TrailPlacer {
  private TrailPlacer() {}

  /**
   * Breadcrumbs come first, as they confirm themselves; then the links that most often lead nearer
   * home.
   */
  static void place(Survey survey, PageTree tree) {
    Trails trails = survey.navigation().trails();
    var ascents = new java.util.IdentityHashMap<Pointer, Long>();
    trails
        .upLinks()
        .forEach(
            trail ->
                ascents.put(
                    trail,
                    trail.count(
                        at ->
                            survey.depth(trail.targets()[at]) < survey.depth(trail.pages()[at]))));
    trails
        .breadcrumbs()
        .forEach(
            trail ->
                claims(trail, Evidence.BREADCRUMB, survey)
                    .forEach(claim -> press(claim, page -> true, survey, tree)));
    for (Pointer trail :
        trails.upLinks().stream()
            .sorted(Comparator.comparing(ascents::get, Comparator.reverseOrder()))
            .toList()) {
      for (Claim claim : claims(trail, Evidence.UP_LINK, survey)) {
        int parent = claim.parent();
        press(
            claim,
            page ->
                survey.depth(page) >= survey.depth(parent) || survey.listings().lists(parent, page),
            survey,
            tree);
      }
    }
  }

  private static void press(Claim claim, IntPredicate movable, Survey survey, PageTree tree) {
    survey.checkpoint().check();
    if (claim.press(tree, movable.and(page -> !tree.isSettled(page)))) {
      claim
          .pages()
          .filter(
              page ->
                  tree.parent(page) == claim.parent()
                      && survey.listings().lists(claim.parent(), page))
          .forEach(tree::settle);
    }
  }

  private static Collection<Claim> claims(Pointer trail, Evidence evidence, Survey survey) {
    Int2ObjectMap<Claim> claims = new Int2ObjectLinkedOpenHashMap<>();
    for (int at = 0; at < trail.pages().length; at++) {
      claims
          .computeIfAbsent(
              survey.listings().head(trail.targets()[at]), parent -> new Claim(parent, evidence))
          .add(trail.pages()[at], trail.links()[at]);
    }
    return claims.values();
  }
}
