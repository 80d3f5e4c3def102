package lsg.model.site;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import lsg.model.page.Anchor;
import lsg.model.page.Outline;
import lsg.model.page.PageContent;

/**
 * All that a {@link Site} keeps of one page, worked out without regard to the others.
 *
 * @param named the URL that each link names
 * @param targets where each link ends, after redirects
 * @param paths the DOM path of each span
 */
record PageLinks(
    String title,
    PageFeatures features,
    int[] named,
    int[] targets,
    List<String> texts,
    PageTraits traits,
    LinkNesting nesting,
    List<Span> spans,
    List<String> paths) {

  static PageLinks of(
      int id,
      PageContent page,
      Urls urls,
      BlockRule rule,
      HintReader hintReader,
      Site.PageVisitor visitor) {
    Outline stored = page.outline();
    int[] table = new int[page.targets().size()];
    Arrays.setAll(table, at -> urls.id(page.targets().get(at)));
    // A target is unknown if it is no valid URL, or a user has deleted its node.
    Outline outline =
        IntList.of(table).contains(Urls.UNKNOWN)
            ? stored.without(target -> table[target] == Urls.UNKNOWN)
            : stored;
    int[] named = new int[outline.anchors().size()];
    int[] targets = new int[named.length];
    List<String> texts = new ArrayList<>(named.length);
    for (int link = 0; link < named.length; link++) {
      Anchor anchor = outline.anchors().get(link);
      named[link] = table[anchor.target()];
      targets[link] = urls.destination(named[link]);
      texts.add(anchor.text());
    }
    var nesting = new Nesting(outline);
    int[] hints = hintReader.read(outline, nesting);
    visitor.visit(
        id,
        new PageContent(page.title(), page.targets(), outline, page.annotations(), page.facts()),
        table,
        new HintReader.OfPage(hints));
    List<Span> spans = rule.spans(outline, targets);
    return new PageLinks(
        page.title(),
        PageFeatures.of(id, page, urls),
        named,
        targets,
        texts,
        PageTraits.of(
            outline,
            id,
            targets,
            nesting,
            hints,
            Collections.disjoint(page.facts().head().robots(), Set.of("nofollow", "none"))),
        LinkNesting.of(outline),
        spans,
        spans.stream()
            .map(span -> outline.path(outline.commonBox(span.from(), span.to() - 1)))
            .toList());
  }
}
