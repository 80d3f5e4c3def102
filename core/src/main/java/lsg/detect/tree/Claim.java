package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A page's claim to be the parent of others, with the link that supports it for each. */
final class Claim {
  private static final double MIN_AGREEMENT = 0.5;

  /** A template is more regular than an author, so a trail that often disagrees is not one. */
  private static final double MIN_TRAIL_AGREEMENT = 0.75;

  private final int parent;
  private final Evidence evidence;
  private final Int2IntMap links = new Int2IntLinkedOpenHashMap(4);

  Claim(int parent, Evidence evidence) {
    this.parent = parent;
    this.evidence = evidence;
  }

  void add(int page, int link) {
    links.putIfAbsent(page, link);
  }

  int parent() {
    return parent;
  }

  IntStream pages() {
    return links.keySet().intStream();
  }

  int size() {
    return links.size();
  }

  /**
   * Moves the pages that may and can move, unless too much of the claim crosses what is known.
   *
   * @return whether the claim was accepted
   */
  boolean press(PageTree tree, IntPredicate movable) {
    IntPredicate moves =
        page -> links.containsKey(page) && movable.test(page) && tree.canMove(page, parent);
    long agreeing =
        pages().filter(page -> tree.isWithin(page, parent) || tree.anyAbove(page, moves)).count();
    if (agreeing <= (Evidence.isTrail(evidence) ? MIN_TRAIL_AGREEMENT : MIN_AGREEMENT) * size()) {
      return false;
    }
    pages().filter(movable).forEach(page -> tree.move(page, parent, evidence, links.get(page)));
    return true;
  }
}
