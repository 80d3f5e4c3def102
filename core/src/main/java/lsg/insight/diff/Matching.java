package lsg.insight.diff;

import static lsg.insight.diff.ComparedSite.NONE;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.BiPredicate;
import lsg.graph.Checkpoint;
import lsg.graph.IntSets;

/**
 * Finds which page of a new site each page of the old one became.
 *
 * <ol>
 *   <li>A page keeps the page that its URL leads to, unless the two have little in common.
 *   <li>The others are paired in rounds, by their {@link Clues}. A pair is taken if each is the
 *       other's best by a margin, which falls from round to round. Each round learns from the pairs
 *       before it, so a page without text or title is found by its neighbours.
 *   <li>A page that is left takes the page that its URL leads to after all, if that is free.
 * </ol>
 *
 * <p>The cost is linear in pages and links, as only a few {@link Candidates} are scored for a page.
 */
public final class Matching {
  /** A title that no other page has is just enough. */
  private static final double MIN_SCORE = 0.7;

  /** What it adds that the old URL leads to the new page. Content must say more to overrule it. */
  private static final double URL_SCORE = 0.6;

  private static final double[] MARGINS = {0.8, 0.5, 0.3, 0.3, 0.15, 0.15, 0.08, 0.08};

  /** For a page of which only the URL, or being the home page, speaks. */
  private static final double BY_URL_ALONE = 0.8;

  /** How sure it is, from 0 to 1, that a page became its partner, or that it has none. */
  record Verdict(double confidence, String why) {}

  final ComparedSite before;
  final ComparedSite after;
  final Addresses addresses;
  final Pairs pages;
  final Pairs parts;
  private final Verdict[] verdicts;

  public Matching(ComparedSite before, ComparedSite after, Checkpoint checkpoint) {
    this.before = before;
    this.after = after;
    addresses = new Addresses(before, after);
    pages = new Pairs(before.size(), after.size());
    verdicts = new Verdict[before.size()];

    var clues = new Clues(before, after);
    checkpoint.check();
    pairByUrl((old, page) -> agree(old, page, clues), 1, "");
    Round round = score(clues, checkpoint);
    for (int at = 0; at < MARGINS.length; at++) {
      if (pairByClues(round, clues, MARGINS[at]) && at + 1 < MARGINS.length) {
        round = score(clues, checkpoint);
      }
    }
    pairByUrl((old, page) -> true, BY_URL_ALONE, ", but other content");
    if (before.home() != NONE && after.home() != NONE) {
      pair(before.home(), after.home(), BY_URL_ALONE, "both are the home page");
    }
    parts = PartMatching.of(before, after, pages, checkpoint);
  }

  Verdict verdict(int old) {
    return verdicts[old];
  }

  private boolean agree(int old, int page, Clues clues) {
    ComparedSite.Page was = before.page(old);
    ComparedSite.Page is = after.page(page);
    return (old == before.home() && page == after.home())
        || (was.title().equals(is.title()) && Objects.equals(was.text(), is.text()))
        || clues.confirm(old, page);
  }

  /** A page that kept its URL comes before one that redirects to it. */
  private void pairByUrl(BiPredicate<Integer, Integer> test, double confidence, String doubt) {
    for (int old : pages.loneOld()) {
      int page = addresses.page(old);
      if (page != NONE && test.test(old, page)) {
        pair(old, page, confidence, addresses.how(old) + doubt);
      }
    }
    for (int old : pages.loneOld()) {
      ComparedSite.Redirect redirect = addresses.redirect(old);
      if (redirect != null
          && (redirect.page() != after.home() || old == before.home())
          && test.test(old, redirect.page())) {
        pair(old, redirect.page(), confidence, addresses.how(old) + doubt);
      }
    }
  }

  private void pair(int old, int page, double confidence, String why) {
    if (pages.add(old, page)) {
      verdicts[old] = new Verdict(confidence, why);
    }
  }

  /** Scores the pages that have no partner against their candidates. */
  private Round score(Clues clues, Checkpoint checkpoint) {
    var round = new Round(new Leaders(before.size()), new Leaders(after.size()));
    int[] loneOld = pages.loneOld();
    int[] loneNew = pages.loneNew();
    if (loneOld.length == 0 || loneNew.length == 0) {
      return round;
    }
    clues.learnFrom(pages);
    var candidates = new Candidates(clues, loneNew);
    for (int old : loneOld) {
      checkpoint.check();
      int reached = addresses.destination(old);
      boolean free = reached != NONE && reached != after.home() && !pages.hasNew(reached);
      for (int page : free ? IntSets.with(candidates.of(old), reached) : candidates.of(old)) {
        double score = clues.score(old, page) + (free && page == reached ? URL_SCORE : 0);
        round.ofOld().offer(old, page, score);
        round.ofNew().offer(page, old, score);
      }
    }
    return round;
  }

  /** Returns whether it made a pair. */
  private boolean pairByClues(Round round, Clues clues, double minMargin) {
    int[] lone = pages.loneOld();
    for (int old : lone) {
      int page = round.ofOld().leaders[old];
      double score = round.ofOld().first[old];
      if (score < MIN_SCORE) {
        verdicts[old] = new Verdict(1 - score / MIN_SCORE / 2, "no new page is like it");
        continue;
      }
      double margin = score - Math.max(round.ofOld().second[old], round.ofNew().second[page]);
      if (round.ofNew().leaders[page] != old || margin < minMargin) {
        verdicts[old] =
            new Verdict(
                0.5, "it is like " + after.path(page) + ", but not more than other pages are");
      } else if (page == addresses.destination(old)) {
        pair(old, page, 1, addresses.how(old));
      } else {
        pair(old, page, confidence(score, margin), clues.reason(old, page));
      }
    }
    return Arrays.stream(lone).anyMatch(pages::hasOld);
  }

  private static double confidence(double score, double margin) {
    return 0.5 + 0.49 * Math.tanh(score) * Math.tanh(2 * margin);
  }

  private record Round(Leaders ofOld, Leaders ofNew) {}

  /** For each page, its best partner so far and its two best scores. */
  private static final class Leaders {
    final int[] leaders;
    final double[] first;
    final double[] second;

    Leaders(int size) {
      leaders = new int[size];
      first = new double[size];
      second = new double[size];
    }

    void offer(int page, int partner, double score) {
      second[page] = Math.max(second[page], Math.min(first[page], score));
      if (score > first[page]) {
        first[page] = score;
        leaders[page] = partner;
      }
    }
  }
}
