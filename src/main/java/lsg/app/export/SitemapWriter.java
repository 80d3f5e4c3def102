package lsg.app.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import lsg.app.output.Rows;
import lsg.model.page.PercentEncoding;
import org.jspecify.annotations.Nullable;

/**
 * Writes an XML sitemap in which each page names its subsite and that subsite's entry page. Past
 * the protocol's limits it writes several, and their index under the name that was asked for.
 */
public record SitemapWriter(int maxUrls, long maxBytes) {
  public static final SitemapWriter PROTOCOL = new SitemapWriter(50_000, 52_428_800);

  /** The protocol takes only URLs that are shorter than this. */
  public static final int URL_LIMIT = 2048;

  private static final String NAMESPACE = "http://www.sitemaps.org/schemas/sitemap/0.9";
  private static final String START =
      Xml.DECLARATION + "<urlset xmlns=\"" + NAMESPACE + "\" xmlns:lsg=\"urn:lsg:sitemap:1\">\n";
  private static final String END = "</urlset>\n";
  private static final String PAGE =
      "<url><loc>%s</loc><lsg:subsite id=\"%s\" name=\"%s\" entry=\"%s\"/></url>\n";

  /**
   * Takes rows of URL, subsite id, name and entry.
   *
   * @param base where the files will be served
   * @return how many URLs were left out for their length
   */
  public int write(Rows pages, String base, Path file, AtomicFiles drafts) throws IOException {
    List<Path> parts = new ArrayList<>();
    int tooLong = 0;
    Iterator<List<@Nullable Object>> rows = pages.iterator();
    String waiting = null;
    do {
      parts.add(AtomicFiles.beside(file, "-" + (parts.size() + 1)));
      try (Writer out = drafts.open(parts.get(parts.size() - 1))) {
        out.write(START);
        long bytes = START.length() + (long) END.length();
        for (int urls = 0; waiting != null || rows.hasNext(); waiting = null) {
          waiting = waiting == null ? entry(rows.next()) : waiting;
          bytes += waiting.getBytes(UTF_8).length;
          tooLong += waiting.isEmpty() ? 1 : 0;
          if (!waiting.isEmpty() && urls++ > 0 && (urls > maxUrls || bytes > maxBytes)) {
            break;
          }
          out.write(waiting);
        }
        out.write(END);
      }
    } while (waiting != null);
    if (parts.size() == 1) {
      drafts.rename(parts.get(0), file);
    } else {
      writeIndex(parts, base, file, drafts);
    }
    return tooLong;
  }

  private static String entry(List<@Nullable Object> row) {
    return String.valueOf(row.get(0)).length() < URL_LIMIT ? Xml.fill(PAGE, row.toArray()) : "";
  }

  private static void writeIndex(List<Path> parts, String base, Path file, AtomicFiles drafts)
      throws IOException {
    try (Writer out = drafts.open(file)) {
      out.write(Xml.DECLARATION + "<sitemapindex xmlns=\"" + NAMESPACE + "\">\n");
      for (Path part : parts) {
        out.write(
            Xml.fill(
                "<sitemap><loc>%s</loc></sitemap>\n",
                base + PercentEncoding.path(part.getFileName().toString().getBytes(UTF_8))));
      }
      out.write("</sitemapindex>\n");
    }
  }
}
