package lsg.detect.subsites;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import lsg.detect.ranks.Ranks;
import lsg.graph.Checkpoint;
import lsg.graph.IntGraph;
import lsg.graph.PageRank;
import lsg.model.site.LinkGraph;

/**
 * Entry Page Rank (Mendes Rodrigues et al., 2007, equation 4): a page's PageRank in the site to the
 * power α, times its PageRank in the subsite to the power β, times the Block Rank of its best
 * structural block to the power δ.
 */
public record EntryPageRank(double damping, double alpha, double beta, double delta) {

  private static final Comparator<Score> BEST_FIRST =
      Comparator.<Score>comparingLong(score -> PageRank.orderOf(score.epr()))
          .reversed()
          .thenComparingInt(Score::member);

  /** The rank of one member, by its place among the subsite's pages, and its three factors. */
  public record Score(
      int member, double epr, double siteRank, double subsiteRank, double blockRank) {}

  /**
   * Scores the members of a subsite, best first. Ties keep the order of the members.
   *
   * @param links the links among the members
   */
  public List<Score> rank(
      IntGraph links,
      IntToDoubleFunction siteRanks,
      IntToDoubleFunction blockRanks,
      Checkpoint checkpoint) {
    double[] subsiteRanks = PageRank.of(links, damping, checkpoint);
    List<Score> scores = new ArrayList<>();
    for (int member = 0; member < links.size(); member++) {
      scores.add(
          score(
              member,
              siteRanks.applyAsDouble(member),
              subsiteRanks[member],
              blockRanks.applyAsDouble(member)));
    }
    scores.sort(BEST_FIRST);
    return scores;
  }

  /** The member that these exponents put first, given the factors that any others found. */
  public Score best(List<Score> scores) {
    return scores.stream()
        .map(old -> score(old.member(), old.siteRank(), old.subsiteRank(), old.blockRank()))
        .min(BEST_FIRST)
        .orElseThrow();
  }

  private Score score(int member, double site, double subsite, double block) {
    return new Score(
        member,
        Math.pow(site, alpha) * Math.pow(subsite, beta) * Math.pow(block, delta),
        site,
        subsite,
        block);
  }

  List<Score> rank(int[] members, LinkGraph links, Ranks ranks, Checkpoint checkpoint) {
    return rank(
        links.pages().induced(members),
        member -> ranks.pageRanks()[members[member]],
        member -> ranks.bestBlockRanks()[members[member]],
        checkpoint);
  }
}
