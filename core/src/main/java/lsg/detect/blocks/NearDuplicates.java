package lsg.detect.blocks;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import lsg.graph.Checkpoint;
import lsg.graph.IntSets;
import lsg.model.site.Urls;

/**
 * Merging rule 3: blocks that each have more than τ of their targets in common are one block.
 *
 * <p>Blocks are taken from the most containers to the fewest. Each joins the earliest group whose
 * first block it resembles, or starts a group; comparing with the growing union would chain the
 * previous/next bars of a whole book. Candidates come from a prefix filter (Chaudhuri et al.,
 * 2006): similar sets must share one of their rarest targets, so a popular target is seldom looked
 * up.
 */
final class NearDuplicates {
  private static final Comparator<BlockDraft> ORDER =
      Comparator.<BlockDraft>comparingInt(draft -> -draft.containers().length)
          .thenComparing(BlockDraft.BY_TARGETS);

  private NearDuplicates() {}

  static List<BlockDraft> merge(
      List<BlockDraft> drafts, Urls urls, double tau, Checkpoint checkpoint) {
    int[] frequencies = BlockDraft.targetFrequencies(drafts, urls);
    List<List<BlockDraft>> groups = new ArrayList<>();
    IntList[] groupsByTarget = new IntList[frequencies.length];
    int[][] firstTargets = new int[drafts.size()][];
    int[] lastMet = new int[drafts.size()];
    int turn = 0;
    for (BlockDraft draft : drafts.stream().sorted(ORDER).toList()) {
      checkpoint.check();
      turn++;
      int[] prefix = prefix(draft.rarestFirst(frequencies), tau);
      int best = groups.size();
      for (int target : prefix) {
        IntList candidates = groupsByTarget[target];
        for (int at = 0;
            candidates != null && at < candidates.size() && candidates.getInt(at) < best;
            at++) {
          int group = candidates.getInt(at);
          if (lastMet[group] != turn && similar(firstTargets[group], draft.targets(), tau)) {
            best = group;
          }
          lastMet[group] = turn;
        }
      }
      if (best == groups.size()) {
        groups.add(new ArrayList<>(1));
        firstTargets[best] = draft.targets();
        for (int target : prefix) {
          if (groupsByTarget[target] == null) {
            groupsByTarget[target] = new IntArrayList(2);
          }
          groupsByTarget[target].add(best);
        }
      }
      groups.get(best).add(draft);
    }
    return groups.stream().map(BlockDraft::union).toList();
  }

  /** The first targets, so many that the others alone are too few to make a match. */
  private static int[] prefix(int[] targets, double tau) {
    int others = targets.length;
    while (others > 0 && exceeds(others, targets.length, tau)) {
      others--;
    }
    return Arrays.copyOf(targets, targets.length - others);
  }

  private static boolean similar(int[] one, int[] other, double tau) {
    int larger = Math.max(one.length, other.length);
    return exceeds(Math.min(one.length, other.length), larger, tau)
        && exceeds(IntSets.overlap(one, other), larger, tau);
  }

  private static boolean exceeds(int part, int whole, double tau) {
    return (double) part / whole > tau;
  }
}
