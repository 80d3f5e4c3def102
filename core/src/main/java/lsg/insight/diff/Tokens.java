package lsg.insight.diff;

import java.util.Arrays;
import lsg.graph.IntGraph;

/**
 * One clue, as a set of numbered tokens for each page of both sites. A token weighs less the more
 * pages have it, which is what takes the template out of a text and the site's name out of a title.
 *
 * @param weights for each token, from 0 to 1
 */
record Tokens(IntGraph before, IntGraph after, float[] weights) {
  /** Added to each page's weight, so that a few common tokens do not make two pages alike. */
  private static final double DOUBT = 0.15;

  /** Weighs each token by the pages that have it here. */
  static Tokens of(IntGraph before, IntGraph after, int count) {
    return of(
        before, after, counts(before, count), counts(after, count), before.size(), after.size());
  }

  /** Weighs each token by how many of so many old and new pages have it. */
  static Tokens of(
      IntGraph before,
      IntGraph after,
      int[] oldCounts,
      int[] newCounts,
      int oldPages,
      int newPages) {
    float[] weights = new float[oldCounts.length];
    for (int token = 0; token < weights.length; token++) {
      weights[token] =
          (float) Math.min(rarity(oldCounts[token], oldPages), rarity(newCounts[token], newPages));
    }
    return new Tokens(before, after, weights);
  }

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

  /** From 0 to 1: Dice's coefficient of the two pages' weighted tokens. */
  double likeness(int old, int page) {
    double shared = 0;
    int other = after.start(page);
    for (int own = before.start(old); own < before.end(old); own++) {
      int token = before.target(own);
      while (other < after.end(page) && after.target(other) < token) {
        other++;
      }
      shared += other < after.end(page) && after.target(other) == token ? weights[token] : 0;
    }
    return shared == 0 ? 0 : shared / ((weight(before, old) + weight(after, page)) / 2 + DOUBT);
  }

  /** How much the page that has less of it has to compare. */
  double lesserWeight(int old, int page) {
    return Math.min(weight(before, old), weight(after, page));
  }

  private double weight(IntGraph sets, int page) {
    double weight = 0;
    for (int edge = sets.start(page); edge < sets.end(page); edge++) {
      weight += weights[sets.target(edge)];
    }
    return weight;
  }

  /** Whether both pages have tokens, and just the same ones. */
  boolean areEqual(int old, int page) {
    return before.degree(old) > 0 && Arrays.equals(before.successors(old), after.successors(page));
  }
}
