package lsg;

import java.util.List;
import java.util.function.UnaryOperator;
import lsg.model.page.Annotations;
import lsg.model.page.HeadFacts;
import lsg.model.page.PageContent;
import lsg.model.page.PageFacts;
import lsg.model.scan.BodyScanner;
import lsg.model.scan.OutlineScanner;
import lsg.model.scan.Tag;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** Feeds a test's HTML to the scanners. */
public final class ParsedHtml implements NodeVisitor {
  private record TestTag(String name, Element element) implements Tag {

    @Override
    public String attribute(String key) {
      return element.attr(key);
    }
  }

  private final OutlineScanner outline = new OutlineScanner();
  private final BodyScanner body = new BodyScanner();

  /**
   * A page with a {@code time} element is dated, and one has the language of its first {@code
   * lang}.
   */
  public static PageContent read(String title, String html, UnaryOperator<String> urlOf) {
    Element root = Jsoup.parse(html).child(0);
    var page = new ParsedHtml();
    root.traverse(page);
    return new PageContent(
        title,
        page.outline.hrefs().stream().map(urlOf).toList(),
        page.outline.outline(),
        new Annotations(!root.select("time").isEmpty(), List.of()),
        new PageFacts(
            new HeadFacts(root.select("[lang]").attr("lang"), List.of(), "", List.of()),
            page.body.facts(List.of(), List.of()),
            List.of()));
  }

  @Override
  public void head(Node node, int depth) {
    if (node instanceof Element element) {
      var tag = new TestTag(element.normalName(), element);
      outline.open(tag, element.hasAttr("href") ? element.attr("href") : null);
      body.open(tag, element.hasAttr("href"));
    } else if (node instanceof TextNode text) {
      outline.text(text.getWholeText());
      body.text(text.getWholeText());
    }
  }

  @Override
  public void tail(Node node, int depth) {
    if (node instanceof Element) {
      outline.close();
      body.close();
    }
  }
}
