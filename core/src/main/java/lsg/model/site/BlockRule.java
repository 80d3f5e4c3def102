package lsg.model.site;

import java.util.List;
import java.util.function.IntPredicate;
import lsg.Labelled;
import lsg.model.page.Outline;

/** The ways of finding the blocks on a page. */
public enum BlockRule implements Labelled {
  /** Also takes in headings, teasers and other short text within a menu or a list. */
  LAYOUT,
  /** The papers' rule: any letter or digit between two links parts them. */
  STRICT;

  /** The blocks among a page's links, whose targets are equal where the numbers are. */
  public List<Span> spans(Outline outline, int[] targets) {
    IntPredicate joined = StrictRule.joins(outline, targets);
    if (this == LAYOUT) {
      joined = joined.or(new LayoutRule(outline)::joins);
    }
    IntPredicate frame = link -> outline.markup(outline.anchors().get(link).box()).isFrame();
    return Span.of(targets.length, joined.and(link -> !frame.test(link) && !frame.test(link - 1)));
  }
}
