package lsg.detect.tree;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/**
 * The claims about each page. Of one kind only the strongest few are kept, so that cost stays
 * linear.
 */
final class Claims {
  private static final int MAX_OF_A_KIND = 8;

  private static final double WEAK = 0.15;

  private final BitSet weak = new BitSet();
  private final TreeInput input;

  /** Each page's claims, at two numbers a claim. Objects would take three times the memory. */
  private final long[][] byPage;

  Claims(TreeInput input) {
    this.input = input;
    byPage = new long[input.pageCount()][];
    Arrays.fill(byPage, LongArrays.EMPTY_ARRAY);
  }

  void add(int page, int parent, Evidence evidence, double strength) {
    add(page, parent, evidence, strength, PageTree.NO_LINK);
  }

  /**
   * What is said of a later page of a list counts for its first. None crosses from one language to
   * another.
   */
  void add(int about, int named, Evidence evidence, double strength, int link) {
    int page = evidence == Evidence.LIST ? first(about) : about;
    int parent = first(named);
    if (parent == page
        || page == input.top(page)
        || (input.kinds().isSiteMap(page) && !Evidence.isTrail(evidence))
        || strength <= 0
        || input.top(page) != input.top(parent)) {
      return;
    }
    List<Claim> claims = about(page);
    int rival = -1;
    int count = 0;
    for (int at = 0; at < claims.size(); at++) {
      Claim other = claims.get(at);
      if (other.evidence() == evidence) {
        if (other.parent() == parent) {
          rival = at;
          count = MAX_OF_A_KIND;
          break;
        }
        rival = rival < 0 || other.strength() <= claims.get(rival).strength() ? at : rival;
        count++;
      }
    }
    var claim = new Claim(parent, evidence, (float) strength, link);
    if (count < MAX_OF_A_KIND) {
      byPage[page] = Arrays.copyOf(byPage[page], byPage[page].length + 2);
      claim.pack(byPage[page], claims.size());
    } else if (claim.strength() > claims.get(rival).strength()) {
      claim.pack(byPage[page], rival);
    }
  }

  private int first(int node) {
    return node < input.pageCount() && input.listings().isLater(node)
        ? input.listings().head(node)
        : node;
  }

  List<Claim> about(int page) {
    List<Claim> claims = new ArrayList<>(byPage[page].length / 2);
    for (int at = 0; at < byPage[page].length / 2; at++) {
      claims.add(Claim.unpack(byPage[page], at));
    }
    return claims;
  }

  /** Makes the claims for some parents, past and coming, count little. */
  void weaken(BitSet parents) {
    weak.or(parents);
  }

  double strength(Claim claim) {
    return weak.get(claim.parent())
            && claim.evidence() != Evidence.PAGER
            && claim.evidence() != Evidence.MAIN_MENU
        ? WEAK * claim.strength()
        : claim.strength();
  }

  /** Takes back all that some witnesses said, so that they can be heard again. */
  void withdraw(Set<Evidence> witnesses) {
    for (int page = 0; page < byPage.length; page++) {
      int kept = 0;
      for (Claim claim : about(page)) {
        if (!witnesses.contains(claim.evidence())) {
          claim.pack(byPage[page], kept++);
        }
      }
      byPage[page] = LongArrays.trim(byPage[page], 2 * kept);
    }
  }
}
