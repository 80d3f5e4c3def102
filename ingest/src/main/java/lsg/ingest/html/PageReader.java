package lsg.ingest.html;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Outline;
import lsg.model.page.PageCodec;
import lsg.model.page.PageFacts;
import org.jspecify.annotations.Nullable;

/** Reads one HTML document. Safe to call from many threads. */
public final class PageReader {
  /** Larger pages are skipped. */
  public static final int MAX_BYTES = 32 << 20;

  /** Elements nested deeper than this become siblings. */
  public static final int MAX_DEPTH = HtmlParser.MAX_DEPTH;

  /** Bounds the size of the pages being parsed at once, as a DOM takes many times a page's size. */
  private static final Semaphore BYTES_IN_MEMORY = new Semaphore(MAX_BYTES, true);

  /** The least that a page counts for, so that no more pages are parsed than there are cores. */
  private static final int SHARE = MAX_BYTES / Runtime.getRuntime().availableProcessors();

  private PageReader() {}

  /**
   * Reads a page in the encoding that a browser would take for it.
   *
   * @param xhtml whether any element may close itself, as {@code <script/>} does in XHTML
   */
  public static Document read(byte[] bytes, boolean xhtml) throws IOException {
    return read(bytes, xhtml, "", null);
  }

  /** Reads a page as a server sent it. */
  public static Document read(
      byte[] bytes, boolean xhtml, String contentType, @Nullable PageHeaders headers)
      throws IOException {
    int weight = Math.min(MAX_BYTES, Math.max(SHARE, bytes.length));
    BYTES_IN_MEMORY.acquireUninterruptibly(weight);
    try {
      return describe(HtmlParser.dom(bytes, xhtml, contentType), headers, digest(bytes));
    } finally {
      BYTES_IN_MEMORY.release(weight);
    }
  }

  /** Two checksums, which processors compute at the speed of memory. */
  public static long digest(byte[] bytes) {
    var high = new CRC32C();
    var low = new CRC32();
    high.update(bytes);
    low.update(bytes);
    return high.getValue() << Integer.SIZE | low.getValue();
  }

  private static Document describe(
      org.jsoup.nodes.Document page, @Nullable PageHeaders headers, long digest) {
    var head = new HeadReader();
    if (headers != null) {
      headers.tell(head);
    }
    var outline = new OutlineBuilder(head, link -> {});
    page.child(0).filter(outline);
    Outline links = outline.build();
    List<String> hrefs = outline.hrefs();
    return new Document(
        head.title(),
        head.base(),
        hrefs.stream().map(href -> WebUrl.withQueryIn(page.charset(), href)).toList(),
        PageCodec.encode(links),
        head.redirect(hrefs.size()),
        outline.traits(links, digest),
        outline.annotations(),
        new PageFacts(head.facts(page.child(0)), outline.body(), outline.assets()));
  }
}
