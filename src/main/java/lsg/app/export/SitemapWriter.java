package lsg.app.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import lsg.app.output.Rows;
import lsg.ingest.url.WebUrl;
import lsg.model.page.PercentEncoding;

/**
 * Writes an XML sitemap in which each page names its subsite and that subsite's entry page. Past
 * the protocol's limits it writes several, and their index under the name that was asked for.
 */
record SitemapWriter(int maxUrls, long maxBytes) {
  static final SitemapWriter PROTOCOL = new SitemapWriter(50_000, 52_428_800);

  /** The protocol takes only URLs that are shorter than this. */
  static final int URL_LIMIT = 2048;

  private static final String NAMESPACE = "http://www.sitemaps.org/schemas/sitemap/0.9";
  private static final String OWN_NAMESPACE = "urn:lsg:sitemap:1";

  private record Entry(String url, String subsite, String name, String entryPage) {
    void writeTo(Xml xml) throws XMLStreamException {
      xml.start("url").start("loc").text(url).end();
      xml.empty("lsg:subsite", "id", subsite, "name", name, "entry", entryPage).end().line();
    }
  }

  /**
   * Takes rows with a page's {@code url}, and its subsite's {@code id}, {@code name} and {@code
   * entry}.
   *
   * @param base where the files will be served
   * @return how many URLs were left out for their length
   */
  int write(Rows pages, String base, Path file, AtomicFiles files) throws IOException {
    List<Entry> all =
        pages.stream()
            .map(
                page ->
                    new Entry(
                        uri(page.text("url")),
                        page.text("id"),
                        page.text("name"),
                        uri(page.text("entry"))))
            .toList();
    List<Entry> entries = all.stream().filter(entry -> entry.url().length() < URL_LIMIT).toList();
    List<List<Entry>> parts = split(entries);
    try (Writer out = files.open(file)) {
      if (parts.size() == 1) {
        writePart(entries, out);
      } else {
        writeIndex(parts.size(), base, file, out);
        for (int part = 0; part < parts.size(); part++) {
          try (Writer beside =
              files.openBeside(file, suffix(part), start -> start.contains(OWN_NAMESPACE))) {
            writePart(parts.get(part), beside);
          }
        }
      }
    }
    return all.size() - entries.size();
  }

  private List<List<Entry>> split(List<Entry> entries) throws IOException {
    var text = new StringWriter();
    writePart(List.of(), text);
    long room = maxBytes - text.getBuffer().length();
    List<List<Entry>> parts = new ArrayList<>();
    int first = 0;
    long bytes = 0;
    for (int at = 0; at < entries.size(); at++) {
      text.getBuffer().setLength(0);
      Xml.fragment(text, entries.get(at)::writeTo);
      int size = text.toString().getBytes(UTF_8).length;
      if (at > first && (at - first == maxUrls || bytes + size > room)) {
        parts.add(entries.subList(first, at));
        first = at;
        bytes = 0;
      }
      bytes += size;
    }
    parts.add(entries.subList(first, entries.size()));
    return parts;
  }

  private static void writePart(List<Entry> entries, Writer out) throws IOException {
    Xml.document(
        out,
        xml -> {
          xml.start("urlset", "xmlns", NAMESPACE, "xmlns:lsg", OWN_NAMESPACE).line();
          for (Entry entry : entries) {
            entry.writeTo(xml);
          }
          xml.end();
        });
  }

  private static void writeIndex(int parts, String base, Path file, Writer out) throws IOException {
    Xml.document(
        out,
        xml -> {
          xml.start("sitemapindex", "xmlns", NAMESPACE).line();
          for (int part = 0; part < parts; part++) {
            String name = AtomicFiles.beside(file, suffix(part)).getFileName().toString();
            xml.start("sitemap")
                .start("loc")
                .text(uri(base + PercentEncoding.path(name.getBytes(UTF_8))))
                .end()
                .end()
                .line();
          }
          xml.end();
        });
  }

  /** The protocol asks for RFC 3986, which is stricter than browsers are. */
  private static String uri(String url) {
    return WebUrl.parse(url).orElseThrow().toUri().toString();
  }

  private static String suffix(int part) {
    return "-" + (part + 1);
  }
}
