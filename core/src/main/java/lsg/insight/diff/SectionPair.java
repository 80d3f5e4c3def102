package lsg.insight.diff;

import static lsg.insight.diff.ComparedSite.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lsg.graph.IntGraph;
import org.jspecify.annotations.Nullable;

/**
 * A line of two trees of sections that stand side by side.
 *
 * @param change same, changed, moved, removed or added
 * @param before the old section, if one stands in this line
 * @param after the new section, if one does
 */
public record SectionPair(
    String change, @Nullable Map<String, Object> before, @Nullable Map<String, Object> after) {

  /**
   * Both trees, each section before its children. A section that has another parent now stands in
   * two lines, one for each tree.
   */
  public static List<SectionPair> of(Matching matching) {
    List<SectionPair> lines = new ArrayList<>();
    if (!matching.before.parts().isEmpty() && !matching.after.parts().isEmpty()) {
      new Trees(matching, children(matching.before), children(matching.after), lines).add(0, 0, 0);
    }
    return lines;
  }

  private static IntGraph children(ComparedSite site) {
    List<ComparedSite.Part> parts = site.parts();
    return IntGraph.grouping(parts.size(), parts.size(), part -> parts.get(part).parent());
  }

  private record Trees(
      Matching matching, IntGraph oldChildren, IntGraph newChildren, List<SectionPair> lines) {
    void add(int old, int fresh, int level) {
      lines.add(
          new SectionPair(
              change(old, fresh),
              side(matching.before, old, level),
              side(matching.after, fresh, level)));
      Set<Integer> left = new LinkedHashSet<>();
      if (fresh != NONE) {
        Arrays.stream(newChildren.successors(fresh)).forEach(left::add);
      }
      for (int child : old == NONE ? new int[0] : oldChildren.successors(old)) {
        int partner = matching.parts.successor(child);
        add(child, left.remove(partner) ? partner : NONE, level + 1);
      }
      left.forEach(child -> add(NONE, child, level + 1));
    }

    private String change(int old, int fresh) {
      if (old == NONE) {
        return matching.parts.hasNew(fresh) ? "moved" : "added";
      }
      if (fresh == NONE) {
        return matching.parts.hasOld(old) ? "moved" : "removed";
      }
      ComparedSite.Part was = matching.before.parts().get(old);
      ComparedSite.Part is = matching.after.parts().get(fresh);
      return was.name().equals(is.name())
              && was.members().length == is.members().length
              && matching.pages.successor(was.entry()) == is.entry()
          ? "same"
          : "changed";
    }

    private static @Nullable Map<String, Object> side(ComparedSite site, int at, int level) {
      if (at == NONE) {
        return null;
      }
      ComparedSite.Part part = site.parts().get(at);
      return Map.of(
          "name",
          part.name(),
          "entry",
          site.page(part.entry()).url(),
          "size",
          (long) part.members().length,
          "level",
          (long) level);
    }
  }
}
