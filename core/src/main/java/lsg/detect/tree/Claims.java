package lsg.detect.tree;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * The claims about each page. Of one kind only the strongest few are kept, so that cost stays
 * linear.
 */
final class Claims {
  private static final int MAX_OF_A_KIND = 8;

  private static final double WEAK = 0.15;

  private final BitSet weak = new BitSet();
  private final TreeInput input;
  private final List<List<Claim>> byPage;

  Claims(TreeInput input) {
    this.input = input;
    byPage =
        Stream.<List<Claim>>generate(() -> new ArrayList<>(2)).limit(input.pageCount()).toList();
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
    List<Claim> claims = byPage.get(page);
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
    if (count < MAX_OF_A_KIND) {
      claims.add(new Claim(parent, evidence, strength, link));
    } else if (strength > claims.get(rival).strength()) {
      claims.set(rival, new Claim(parent, evidence, strength, link));
    }
  }

  private int first(int node) {
    return node < input.pageCount() && input.listings().isLater(node)
        ? input.listings().head(node)
        : node;
  }

  List<Claim> about(int page) {
    return byPage.get(page);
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

  /** Takes back all that a witness said, so that it can be heard again. */
  void withdraw(Evidence evidence) {
    byPage.forEach(claims -> claims.removeIf(claim -> claim.evidence() == evidence));
  }
}
