package lsg.ingest.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Anchor;
import lsg.model.page.Outline;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;

/**
 * A page made fit to be looked at: nothing in it runs or leads anywhere, and every style and image
 * that it loads has a new address.
 *
 * @param links its links in document order; in the HTML, each has its index in {@code
 *     data-lsg-link}
 */
public record InertPage(String html, List<Link> links, long digest) {
  /** A link as an import would store it. */
  public record Link(String text, String domPath) {}

  private static final String ACTIVE =
      "script, base, meta, object, embed, applet, template, portal, fencedframe, track, animate, set,"
          + " link:not([rel~=(?i)^\\s*stylesheet\\s*$])";
  private static final Set<String> ADDRESSES =
      Set.of("src", "href", "xlink:href", "poster", "background");
  private static final Set<String> DROPPED =
      Set.of(
          "srcset",
          "srcdoc",
          "action",
          "formaction",
          "ping",
          "target",
          "autofocus",
          "autoplay",
          "integrity",
          "crossorigin",
          "attributionsrc",
          "manifest",
          "data-lsg-link");
  private static final Set<String> LOADS = Set.of("img", "link", "image", "input");

  /** Reads a page as {@link PageReader} does. {@code address} says where to load a URL from. */
  public static InertPage of(
      byte[] bytes,
      boolean xhtml,
      String contentType,
      WebUrl url,
      Function<WebUrl, String> address) {
    var page = HtmlParser.dom(bytes, xhtml, contentType);
    var head = new HeadReader();
    List<Element> elements = new ArrayList<>();
    var builder = new OutlineBuilder(head, elements::add);
    page.child(0).filter(builder);
    WebUrl base = url.resolve(head.base()).orElse(url);

    page.select(ACTIVE).remove();
    page.forEach(element -> disarm(element, new StyleSheets(base, address)));
    Outline outline = builder.build();
    List<String> hrefs = builder.hrefs();
    List<Link> links = new ArrayList<>();
    for (int at = 0; at < elements.size(); at++) {
      Anchor anchor = outline.anchors().get(at);
      if (base.resolve(hrefs.get(anchor.target()))
          .filter(target -> target.toString().length() <= WebUrl.MAX_LENGTH)
          .isPresent()) {
        elements.get(at).attr("data-lsg-link", String.valueOf(links.size()));
        links.add(new Link(anchor.text(), outline.path(anchor.box())));
      }
    }
    page.outputSettings().prettyPrint(false).charset(UTF_8);
    return new InertPage(page.outerHtml(), links, PageReader.digest(bytes));
  }

  private static void disarm(Element element, StyleSheets styles) {
    for (var attribute : element.attributes().asList()) {
      String name = attribute.getKey().toLowerCase(Locale.ROOT);
      String value = attribute.getValue();
      if (name.equals("style")) {
        element.attr(attribute.getKey(), styles.rewrite(value));
      } else if (name.startsWith("on") || DROPPED.contains(name)) {
        element.removeAttr(attribute.getKey());
      } else if (ADDRESSES.contains(name)) {
        if (element.nameIs("a") || element.nameIs("area")) {
          element.attr(attribute.getKey(), "about:srcdoc#"); // Still styled as a link.
        } else if (LOADS.contains(element.normalName())
            || name.equals("background")
            || (value.startsWith("#") && element.nameIs("use"))) {
          element.attr(attribute.getKey(), styles.address(value));
        } else {
          element.removeAttr(attribute.getKey());
        }
      }
    }
    if (element.nameIs("style")) {
      for (DataNode text : element.dataNodes()) {
        text.setWholeData(styles.rewrite(text.getWholeData()));
      }
    }
  }
}
