package lsg.ingest.html;

import java.util.List;
import java.util.Set;
import lsg.model.page.BodyFacts;
import lsg.model.page.Sketch;
import lsg.model.page.TextSketcher;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** Finds a page's {@link BodyFacts}. */
final class BodyReader implements NodeFilter {
  private final TextSketcher text = new TextSketcher();
  private final Sketch.Builder template = new Sketch.Builder();
  private String heading = "";

  static BodyFacts read(Element root) {
    var reader = new BodyReader();
    root.filter(reader);
    return new BodyFacts(
        reader.heading,
        List.of(),
        List.of(),
        reader.text.words(),
        reader.text.sketch(),
        reader.template.build());
  }

  @Override
  public FilterResult head(Node node, int level) {
    if (node instanceof TextNode words) {
      text.add(words.getWholeText());
    } else if (node instanceof Element element) {
      template.add(31L * element.normalName().hashCode() + element.className().hashCode());
      if (heading.isEmpty() && element.nameIs("h1")) {
        heading = PlainText.of(element.text());
      }
      if (Set.of("head", "a", "nav", "header", "footer", "aside").contains(element.normalName())) {
        return FilterResult.SKIP_ENTIRELY;
      }
    }
    return FilterResult.CONTINUE;
  }
}
