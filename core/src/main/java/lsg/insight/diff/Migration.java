package lsg.insight.diff;

import static lsg.insight.diff.ComparedSite.NONE;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import lsg.Labelled;
import org.jspecify.annotations.Nullable;

/** Says where the visitors of each old page should go on the new site. */
public final class Migration {
  /** What became of a page. */
  public enum Match implements Labelled {
    SAME,
    MOVED,
    GONE
  }

  /**
   * An old page.
   *
   * @param to for a page that is gone, the page proposed in its place, if there is one
   * @param confidence from 0.5 to 1, how sure {@code match} is
   * @param redirect whether the new site already redirects {@code from} to {@code to}
   */
  public record Move(
      String from,
      @Nullable String to,
      String match,
      double confidence,
      String why,
      boolean redirect) {}

  private record Proposal(int page, String why) {}

  private final Matching matching;
  private final ComparedSite before;
  private final ComparedSite after;

  /** For each old page, the innermost of its parts that lives on and is not the whole site. */
  private final int[] survivors;

  private Migration(Matching matching) {
    this.matching = matching;
    before = matching.before;
    after = matching.after;
    survivors = new int[before.size()];
    Arrays.fill(survivors, NONE);
    for (int part = 1; part < before.parts().size(); part++) {
      int entry = entryNow(part);
      if (entry != NONE && entry != after.home()) {
        for (int page : before.parts().get(part).members()) {
          survivors[page] = part;
        }
      }
    }
  }

  /** A row for each old page, in the order of their URLs. */
  public static List<Move> of(Matching matching) {
    var migration = new Migration(matching);
    return IntStream.range(0, matching.before.size()).mapToObj(migration::move).toList();
  }

  /** A section that is no longer one lives on in its entry page. */
  private int entryNow(int part) {
    return matching.parts.hasOld(part)
        ? after.parts().get(matching.parts.successor(part)).entry()
        : matching.pages.successor(before.parts().get(part).entry());
  }

  private Move move(int old) {
    Matching.Verdict verdict = matching.verdict(old);
    int page = matching.pages.successor(old);
    if (page != NONE) {
      Match match = page == matching.addresses.page(old) ? Match.SAME : Match.MOVED;
      return move(old, page, match, verdict.confidence(), verdict.why());
    }
    Proposal proposal = proposal(old);
    ComparedSite.Redirect redirect = matching.addresses.redirect(old);
    if (redirect != null && redirect.page() != after.home()) {
      return redirect.page() == proposal.page()
          ? move(old, redirect.page(), Match.GONE, 1, "it redirects to " + proposal.why())
          : move(
              old, redirect.page(), Match.MOVED, 1, "redirect, to a page that it is merged with");
    }
    return move(
        old,
        proposal.page(),
        Match.GONE,
        verdict.confidence(),
        verdict.why()
            + (proposal.page() == NONE
                ? "; only the home page is left above it"
                : "; proposed: " + proposal.why()));
  }

  private Proposal proposal(int old) {
    if (survivors[old] != NONE) {
      return new Proposal(
          entryNow(survivors[old]),
          "its section '" + before.parts().get(survivors[old]).name() + "'");
    }
    for (int above = before.page(old).parent();
        above != NONE;
        above = before.page(above).parent()) {
      if (matching.pages.hasOld(above) && matching.pages.successor(above) != after.home()) {
        return new Proposal(matching.pages.successor(above), "the page above it");
      }
    }
    return new Proposal(NONE, "");
  }

  private Move move(int old, int to, Match match, double confidence, String why) {
    int reached = matching.addresses.destination(old);
    String astray =
        reached == NONE || reached == to
            ? ""
            : "; its URL now leads to "
                + (reached == after.home()
                    ? "the home page"
                    : "another page, " + after.path(reached));
    boolean textless =
        before.page(old).text() == null || (to != NONE && after.page(to).text() == null);
    return new Move(
        before.page(old).url(),
        to == NONE ? null : after.page(to).url(),
        match.label(),
        Math.round(100 * confidence) / 100.0,
        why
            + astray
            + (textless && match != Match.SAME
                ? "; no text to compare, as an earlier version stored none"
                : ""),
        matching.addresses.redirects(old, to));
  }
}
