package lsg.html;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import lsg.page.PageCodec;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;

/** Reads one HTML document. Safe to call from many threads. */
public final class PageReader {
  /** Larger pages are skipped. */
  public static final int MAX_BYTES = 32 << 20;

  /** As in Chromium, elements nested deeper than this become siblings. */
  public static final int MAX_DEPTH = 512;

  private PageReader() {}

  /**
   * Reads a page in the encoding that it declares, else UTF-8.
   *
   * @param xhtml whether any element may close itself, as {@code <script/>} does in XHTML
   */
  public static Document read(byte[] bytes, boolean xhtml) throws IOException {
    Parser parser = Parser.htmlParser().setMaxDepth(MAX_DEPTH);
    if (xhtml) {
      parser.tagSet().onNewTag(tag -> tag.set(Tag.SelfClose));
    }
    var page = Jsoup.parse(new ByteArrayInputStream(bytes), null, "", parser);
    var head = new HeadFacts();
    var outline = new OutlineBuilder(head::note);
    page.child(0).filter(outline);
    return new Document(
        head.title(),
        head.base(),
        head.canonical(),
        outline.hrefs(),
        PageCodec.encode(outline.build()),
        head.redirect(outline.hrefs().size()),
        outline.depth() >= MAX_DEPTH);
  }
}
