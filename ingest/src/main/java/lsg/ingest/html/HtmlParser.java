package lsg.ingest.html;

import java.util.concurrent.atomic.AtomicBoolean;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;

/** Turns the bytes of a page into its DOM. */
final class HtmlParser {
  /** As in Chromium, elements nested deeper than this become siblings. */
  static final int MAX_DEPTH = 512;

  private HtmlParser() {}

  /**
   * The DOM, whose {@code charset()} is the page's encoding.
   *
   * @param contentType as the server sent it, or empty
   */
  static org.jsoup.nodes.Document dom(byte[] bytes, boolean xhtml, String contentType) {
    Parser parser = Parser.htmlParser().setMaxDepth(MAX_DEPTH);
    var hasTemplate = new AtomicBoolean();
    parser
        .tagSet()
        .onNewTag(
            tag -> {
              if (xhtml) {
                tag.set(Tag.SelfClose);
              }
              hasTemplate.compareAndSet(false, tag.normalName().equals("template"));
            });
    PageText source = PageText.of(bytes, contentType);
    var page = parser.parseInput(source.text(), "");
    page.outputSettings().charset(source.charset());
    if (hasTemplate.get()) {
      ShadowRoots.flatten(page);
    }
    return page;
  }
}
