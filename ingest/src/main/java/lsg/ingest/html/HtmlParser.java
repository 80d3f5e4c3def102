package lsg.ingest.html;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;
import org.jspecify.annotations.Nullable;

/** Turns the bytes of a page into its DOM. */
final class HtmlParser {
  /** As in Chromium, elements nested deeper than this become siblings. */
  static final int MAX_DEPTH = 512;

  private HtmlParser() {}

  static org.jsoup.nodes.Document dom(byte[] bytes, boolean xhtml, @Nullable Charset charset)
      throws IOException {
    Parser parser = Parser.htmlParser().setMaxDepth(MAX_DEPTH);
    if (xhtml) {
      parser.tagSet().onNewTag(tag -> tag.set(Tag.SelfClose));
    }
    return Jsoup.parse(
        new ByteArrayInputStream(bytes), charset == null ? null : charset.name(), "", parser);
  }
}
