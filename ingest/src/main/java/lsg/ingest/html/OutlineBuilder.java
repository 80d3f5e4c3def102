package lsg.ingest.html;

import java.util.List;
import java.util.function.Consumer;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Asset;
import lsg.model.page.BodyFacts;
import lsg.model.page.Outline;
import lsg.model.scan.AssetScanner;
import lsg.model.scan.BodyScanner;
import lsg.model.scan.OutlineScanner;
import lsg.model.scan.Tag;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** Walks a DOM once, without recursion, and tells the scanners what a visitor sees of it. */
final class OutlineBuilder implements NodeFilter {
  /** An element as the scanners see it. */
  record JsoupTag(Element element) implements Tag {
    @Override
    public String name() {
      return element.normalName();
    }

    @Override
    public boolean hasAttributes() {
      return element.attributesSize() > 0;
    }

    @Override
    public String attribute(String key) {
      return element.attributes().get(key);
    }
  }

  private final Consumer<Element> onHeadElement;
  private final Consumer<Element> onLink;
  private final OutlineScanner outline = new OutlineScanner();
  private final BodyScanner body = new BodyScanner();
  private final AssetScanner assets = new AssetScanner();

  OutlineBuilder(Consumer<Element> onHeadElement) {
    this(onHeadElement, link -> {});
  }

  OutlineBuilder(Consumer<Element> onHeadElement, Consumer<Element> onLink) {
    this.onHeadElement = onHeadElement;
    this.onLink = onLink;
  }

  Outline build() {
    return outline.outline();
  }

  BodyFacts body(AnnotationFinder annotations) {
    return body.facts(annotations.types(), annotations.trail());
  }

  List<Asset> assets() {
    return assets.assets();
  }

  List<String> hrefs() {
    return outline.hrefs();
  }

  int depth() {
    return outline.depth();
  }

  @Override
  public FilterResult head(Node node, int level) {
    if (node instanceof TextNode text) {
      outline.text(text.getWholeText());
      body.text(text.getWholeText());
    }
    if (!(node instanceof Element element)) {
      return FilterResult.SKIP_ENTIRELY;
    }
    if (element.attributesSize() > 0) {
      assets.open(new JsoupTag(element));
    }
    return switch (element.normalName()) {
      case "script", "style", "template", "noframes", "noembed" -> FilterResult.SKIP_ENTIRELY;
      case "title", "base", "link", "meta" -> {
        onHeadElement.accept(element);
        yield FilterResult.SKIP_ENTIRELY;
      }
      case "a", "area" -> {
        // SVG once had only the second name.
        String key = element.hasAttr("href") ? "href" : "xlink:href";
        yield enter(element, element.hasAttr(key) ? element.attr(key) : null);
      }
      case "frame", "iframe" -> {
        enter(element, element.attr("src").isBlank() ? null : element.attr("src"));
        yield FilterResult.SKIP_CHILDREN;
      }
      default -> enter(element, null);
    };
  }

  @Override
  public FilterResult tail(Node node, int level) {
    outline.close();
    body.close();
    return FilterResult.CONTINUE;
  }

  private FilterResult enter(Element element, @Nullable String href) {
    boolean link = href != null && WebUrl.isWebReference(href);
    var tag = new JsoupTag(element);
    outline.open(tag, link ? href : null);
    body.open(tag, link);
    if (link) {
      onLink.accept(element);
    }
    return FilterResult.CONTINUE;
  }
}
