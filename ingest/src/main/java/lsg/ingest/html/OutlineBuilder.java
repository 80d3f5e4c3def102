package lsg.ingest.html;

import java.util.List;
import java.util.function.Consumer;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Annotations;
import lsg.model.page.Asset;
import lsg.model.page.BodyFacts;
import lsg.model.page.Outline;
import lsg.model.scan.AssetScanner;
import lsg.model.scan.BodyScanner;
import lsg.model.scan.OutlineScanner;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** Walks a DOM once, without recursion, and tells the scanners what a visitor sees of it. */
final class OutlineBuilder implements NodeFilter {
  private final HeadReader head;
  private final Consumer<Element> onLink;
  private final OutlineScanner outline = new OutlineScanner();
  private final BodyScanner body = new BodyScanner();
  private final AssetScanner assets = new AssetScanner();
  private final AnnotationFinder annotations = new AnnotationFinder();
  private final TraitFinder traits = new TraitFinder();

  OutlineBuilder(HeadReader head, Consumer<Element> onLink) {
    this.head = head;
    this.onLink = onLink;
  }

  Outline build() {
    return outline.outline();
  }

  Annotations annotations() {
    return annotations.found();
  }

  /** {@code links} is what {@link #build} gave. */
  DocumentTraits traits(Outline links, long digest) {
    return traits.of(head, links, outline.depth() >= HtmlParser.MAX_DEPTH, digest);
  }

  BodyFacts body() {
    return body.facts(annotations.types(), annotations.trail());
  }

  List<Asset> assets() {
    return assets.assets();
  }

  List<String> hrefs() {
    return outline.hrefs();
  }

  @Override
  public FilterResult head(Node node, int level) {
    if (node instanceof TextNode text) {
      String piece = text.getWholeText();
      outline.text(piece);
      body.text(piece);
      traits.text(piece);
    }
    if (!(node instanceof Element element)) {
      return FilterResult.SKIP_ENTIRELY;
    }
    var tag = new JsoupTag(element);
    annotations.note(tag);
    traits.note(tag);
    assets.open(tag);
    return switch (tag.name()) {
      case "script", "style", "template", "noframes", "noembed" -> FilterResult.SKIP_ENTIRELY;
      case "title", "base", "link", "meta" -> {
        head.note(element);
        yield FilterResult.SKIP_ENTIRELY;
      }
      case "a", "area" -> {
        // SVG once had only the second name.
        String key = tag.has("href") ? "href" : "xlink:href";
        yield enter(tag, tag.has(key) ? tag.attribute(key) : null);
      }
      case "frame", "iframe" -> {
        enter(tag, tag.attribute("src").isBlank() ? null : tag.attribute("src"));
        yield FilterResult.SKIP_CHILDREN;
      }
      default -> enter(tag, null);
    };
  }

  @Override
  public FilterResult tail(Node node, int level) {
    outline.close();
    body.close();
    return FilterResult.CONTINUE;
  }

  private FilterResult enter(JsoupTag tag, @Nullable String href) {
    boolean link = href != null && WebUrl.isWebReference(href);
    outline.open(tag, link ? href : null);
    body.open(tag, link);
    if (link) {
      onLink.accept(tag.element());
    }
    return FilterResult.CONTINUE;
  }
}
