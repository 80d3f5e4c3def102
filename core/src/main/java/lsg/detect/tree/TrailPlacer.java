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
  static void place(TreeInput input, PageTree tree) {
    Trails trails = input.navigation().trails();
    var ascents = new java.util.IdentityHashMap<Pointer, Long>();
    trails
        .upLinks()
        .forEach(
            trail ->
                ascents.put(
                    trail,
                    trail.count(
                        at -> input.depth(trail.targets()[at]) < input.depth(trail.pages()[at]))));
    trails
        .breadcrumbs()
        .forEach(
            trail ->
                claims(trail, Evidence.BREADCRUMB, input)
                    .forEach(claim -> press(claim, page -> true, input, tree)));
    for (Pointer trail :
        trails.upLinks().stream()
            .sorted(Comparator.comparing(ascents::get, Comparator.reverseOrder()))
            .toList()) {
      for (Claim claim : claims(trail, Evidence.UP_LINK, input)) {
        int parent = claim.parent();
        press(
            claim,
            page ->
                input.depth(page) >= input.depth(parent) || input.listings().lists(parent, page),
            input,
            tree);
      }
    }
  }

  private static void press(Claim claim, IntPredicate movable, TreeInput input, PageTree tree) {
    input.checkpoint().check();
    if (claim.press(tree, movable.and(page -> !tree.isSettled(page)))) {
      claim
          .pages()
          .filter(
              page ->
                  tree.parent(page) == claim.parent()
                      && input.listings().lists(claim.parent(), page))
          .forEach(tree::settle);
    }
  }

  private static Collection<Claim> claims(Pointer trail, Evidence evidence, TreeInput input) {
    Int2ObjectMap<Claim> claims = new Int2ObjectLinkedOpenHashMap<>();
    for (int at = 0; at < trail.pages().length; at++) {
      claims
          .computeIfAbsent(
              input.listings().head(trail.targets()[at]), parent -> new Claim(parent, evidence))
          .add(trail.pages()[at], trail.links()[at]);
    }
    return claims.values();
  }
}
