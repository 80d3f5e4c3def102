package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Picks the tree that the claims support best.
 *
 * <p>A page is placed from the top down. A claim counts for its parent and for all above it, so at
 * each level the branches are weighed by the strongest claim of each kind within them. The page
 * enters the heaviest branch, unless the claims for the place where it is hold it more firmly. The
 * pages with the strongest claims go first, and none enters its own subtree. As the parents move
 * too, this is repeated a few times. Each round is linear in the claims.
 */
final class Resolver {
  private static final int ROUNDS = 3;

  /** A branch must weigh more than this to draw a page at all. */
  private static final double MIN_WEIGHT = 0.05;

  /** What the other witnesses must weigh together to judge one. */
  private static final double MIN_JUDGING_WEIGHT = 0.4;

  /** A witness starts as if this many pages had confirmed it. */
  private static final int GOODWILL = 10;

  private static final double CONFIRMED = 0.25;

  /**
   * An item's breadcrumb often ends at "Shop", above the department in the main menu that lists it.
   */
  private static final double LOOSENED = 0.4;

  /** A claim, its weight on this site, and the way from the top to its parent. */
  private record Vote(Claim claim, double weight, int[] way) {
    boolean isFor(int branch, int level) {
      return way.length > level && way[level] == branch;
    }
  }

  /** The heaviest of the branches below a node, and the next. */
  private record Choice(int branch, double weight, int runnerUp, double runnerUpWeight) {}

  private final TreeInput input;
  private final Claims claims;
  private final PageTree tree;
  private final Map<Evidence, Double> trust = new EnumMap<>(Evidence.class);

  Resolver(TreeInput input, Claims claims, PageTree tree) {
    this.input = input;
    this.claims = claims;
    this.tree = tree;
  }

  void resolve() {
    double[] strongest = new double[input.pageCount()];
    for (int page = 0; page < strongest.length; page++) {
      for (Claim claim : claims.about(page)) {
        strongest[page] = Math.max(strongest[page], weight(claim));
      }
    }
    int[] order = IntStream.range(0, strongest.length).toArray();
    IntArrays.stableSort(
        order,
        (one, other) ->
            strongest[one] != strongest[other]
                ? Double.compare(strongest[other], strongest[one])
                : Integer.compare(input.depth(one), input.depth(other)));
    boolean moved = true;
    for (int round = 0; round < ROUNDS && moved; round++) {
      moved = false;
      for (int page : order) {
        input.checkpoint().check();
        int before = tree.parent(page);
        place(page);
        moved |= tree.parent(page) != before;
      }
    }
  }

  /** Trusts each witness as far as it names the same top section as the others do. */
  void judgeWitnesses(Set<Evidence> judged) {
    Map<Evidence, int[]> tallies = new EnumMap<>(Evidence.class);
    for (int page = 0; page < input.pageCount(); page++) {
      input.checkpoint().check();
      List<Vote> votes = votes(page);
      for (Evidence evidence : judged) {
        List<Vote> own =
            votes.stream()
                .filter(vote -> vote.claim().evidence() == evidence && vote.way().length > 0)
                .toList();
        Choice others =
            own.isEmpty()
                ? null
                : choose(
                    votes.stream().filter(vote -> vote.claim().evidence() != evidence).toList(), 0);
        if (others != null && others.weight() >= MIN_JUDGING_WEIGHT) {
          int[] tally = tallies.computeIfAbsent(evidence, unused -> new int[] {GOODWILL, GOODWILL});
          tally[0] += own.stream().anyMatch(vote -> vote.way()[0] == others.branch()) ? 1 : 0;
          tally[1]++;
        }
      }
    }
    tallies.forEach((evidence, tally) -> trust.put(evidence, (double) tally[0] / tally[1]));
  }

  private double weight(Claim claim) {
    return claims.strength(claim)
        * claim.evidence().weight()
        * trust.getOrDefault(claim.evidence(), 1.0);
  }

  private List<Vote> votes(int page) {
    List<Vote> votes = new ArrayList<>();
    for (Claim claim : claims.about(page)) {
      int[] way = tree.way(input.top(page), claim.parent(), page);
      if (way != null) {
        votes.add(new Vote(claim, weight(claim), way));
      }
    }
    return votes;
  }

  /** Places one page by the claims so far. */
  void place(int page) {
    if (input.top(page) == page) {
      return;
    }
    List<Vote> votes = votes(page);
    int parent = input.top(page);
    int runnerUp = PageTree.NO_NODE;
    double confidence = 1;
    int level = 0;
    for (; ; level++) {
      Choice choice = choose(votes, level);
      boolean department =
          level > 0
              && input.kinds().of(page) == PageKind.ITEM
              && input.menus().shows(choice.branch());
      if (choice.weight() <= hold(votes, level) * (department ? LOOSENED : 1)) {
        break;
      }
      double sureness =
          (choice.weight() - choice.runnerUpWeight()) / (choice.weight() + Evidence.LINK.weight());
      if (sureness < confidence) {
        confidence = sureness;
        runnerUp = choice.runnerUp();
      }
      parent = choice.branch();
      int at = level;
      votes.removeIf(vote -> !vote.isFor(choice.branch(), at));
    }
    Vote reason = null;
    for (Vote vote : votes) {
      if (vote.way().length == level && (reason == null || eloquence(vote) > eloquence(reason))) {
        reason = vote;
      }
    }
    tree.place(
        page,
        parent,
        reason == null ? null : reason.claim(),
        reason == null ? 0 : confidence,
        runnerUp);
  }

  /**
   * A parent that the page names, and that lists the page in turn, holds it with more than the sum
   * of the two.
   */
  private static double hold(List<Vote> votes, int level) {
    double hold = MIN_WEIGHT;
    double trail = 0;
    boolean listed = false;
    for (Vote vote : votes) {
      if (vote.way().length == level) {
        Evidence evidence = vote.claim().evidence();
        hold += vote.weight() * evidence.hold();
        trail = Evidence.isTrail(evidence) ? Math.max(trail, vote.weight()) : trail;
        listed |= evidence == Evidence.LIST;
      }
    }
    return listed && level > 0 ? hold + CONFIRMED * trail : hold;
  }

  /** What a visitor can see makes a better reason than a URL. */
  private static double eloquence(Vote vote) {
    return vote.claim().evidence() == Evidence.FOLDER ? vote.weight() / 2 : vote.weight();
  }

  private static Choice choose(List<Vote> votes, int level) {
    var best = new Choice(PageTree.NO_NODE, 0, PageTree.NO_NODE, 0);
    for (Vote first : votes) {
      if (first.way().length > level
          && first.way()[level] != best.branch()
          && first.way()[level] != best.runnerUp()) {
        int branch = first.way()[level];
        double weight = weightOf(branch, votes, level);
        if (weight > best.weight()) {
          best = new Choice(branch, weight, best.branch(), best.weight());
        } else if (weight > best.runnerUpWeight()) {
          best = new Choice(best.branch(), best.weight(), branch, weight);
        }
      }
    }
    return best;
  }

  /** The sum of the strongest claim of each kind within a branch. */
  private static double weightOf(int branch, List<Vote> votes, int level) {
    double sum = 0;
    for (int at = 0; at < votes.size(); at++) {
      Vote vote = votes.get(at);
      boolean counts = vote.isFor(branch, level);
      for (int other = 0; other < votes.size() && counts; other++) {
        Vote rival = votes.get(other);
        counts =
            rival.claim().evidence() != vote.claim().evidence()
                || !rival.isFor(branch, level)
                || rival.weight() < vote.weight()
                || (rival.weight() == vote.weight() && other >= at);
      }
      sum += counts ? vote.weight() : 0;
    }
    return sum;
  }
}
