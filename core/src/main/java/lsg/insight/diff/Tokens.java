package lsg.insight.diff;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import lsg.graph.IntGraph;

/**
 * One clue, as a set of numbered tokens for each page of both sites. A token weighs less the more
 * pages have it, which is what takes the template out of a text and the site's name out of a title.
 */
final class Tokens {
  /** Added to the pages' weight, so that a few common tokens do not make them alike. */
  private static final double DOUBT = 0.15;

  private final IntGraph before;
  private final IntGraph after;
  private final float[] weights;
  private final float[] oldTotals;
  private final float[] newTotals;

  /** The functions say how many old and new pages have each of {@code count} tokens. */
  Tokens(
      IntGraph before,
      IntGraph after,
      int count,
      IntUnaryOperator oldPages,
      IntUnaryOperator newPages) {
    this.before = before;
    this.after = after;
    weights = new float[count];
    for (int token = 0; token < count; token++) {
      weights[token] =
          (float)
              Math.min(
                  rarity(oldPages.applyAsInt(token), before.size()),
                  rarity(newPages.applyAsInt(token), after.size()));
    }
    oldTotals = totals(before, weights);
    newTotals = totals(after, weights);
  }

  /** Weighs each token by the pages that have it here. */
  static Tokens of(IntGraph before, IntGraph after, int count) {
    int[] oldPages = counts(before, count);
    int[] newPages = counts(after, count);
    return new Tokens(before, after, count, token -> oldPages[token], token -> newPages[token]);
  }

  /** For each token, the sets that have it. */
  static int[] counts(IntGraph sets, int tokens) {
    int[] counts = new int[tokens];
    for (int edge = 0; edge < sets.edgeCount(); edge++) {
      counts[sets.target(edge)]++;
    }
    return counts;
  }

  /** The square of the inverse document frequency, scaled to give 1 for a token of one page. */
  private static double rarity(int count, int pages) {
    if (count <= 1) {
      return 1;
    }
    double rarity = 1 - Math.log(count) / Math.log(pages + 1);
    return rarity * rarity;
  }

  private static float[] totals(IntGraph sets, float[] weights) {
    float[] totals = new float[sets.size()];
    for (int page = 0; page < totals.length; page++) {
      for (int edge = sets.start(page); edge < sets.end(page); edge++) {
        totals[page] += weights[sets.target(edge)];
      }
    }
    return totals;
  }

  IntGraph before() {
    return before;
  }

  IntGraph after() {
    return after;
  }

  /** From 0 to 1: Dice's coefficient of the two pages' weighted tokens. */
  double likeness(int old, int page) {
    double shared = 0;
    int other = after.start(page);
    int end = after.end(page);
    for (int own = before.start(old); own < before.end(old) && other < end; own++) {
      int token = before.target(own);
      while (other < end && after.target(other) < token) {
        other++;
      }
      shared += other < end && after.target(other) == token ? weights[token] : 0;
    }
    return shared / ((oldTotals[old] + newTotals[page]) / 2 + DOUBT);
  }

  /** How much the page that has less of it has to compare. */
  double lesserWeight(int old, int page) {
    return Math.min(oldTotals[old], newTotals[page]);
  }

  /** Whether both pages have tokens, and just the same ones. */
  boolean areEqual(int old, int page) {
    return before.degree(old) > 0 && Arrays.equals(before.successors(old), after.successors(page));
  }
}
