package lsg.model.site;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** The consecutive links of a page, {@code from} up to before {@code to}, that form one block. */
public record Span(int from, int to) {
  /** The spans of two or more links, given which links are joined to the one before them. */
  static List<Span> of(int links, IntPredicate joinedToPrevious) {
    List<Span> spans = new ArrayList<>();
    int from = 0;
    for (int link = 1; link <= links; link++) {
      if (link == links || !joinedToPrevious.test(link)) {
        if (link - from >= 2) {
          spans.add(new Span(from, link));
        }
        from = link;
      }
    }
    return spans;
  }
}
