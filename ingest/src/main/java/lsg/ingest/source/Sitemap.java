package lsg.ingest.source;

import crawlercommons.sitemaps.AbstractSiteMap;
import crawlercommons.sitemaps.SiteMap;
import crawlercommons.sitemaps.SiteMapIndex;
import crawlercommons.sitemaps.SiteMapParser;
import crawlercommons.sitemaps.SiteMapURL;
import crawlercommons.sitemaps.UnknownFormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import lsg.ingest.url.WebUrl;

/** What a sitemap lists: pages or, if it is an index, other sitemaps. */
public record Sitemap(List<WebUrl> pages, List<WebUrl> sitemaps) {
  /** The limit of the sitemap protocol, which also holds once a file is unpacked. */
  public static final int MAX_BYTES = SiteMapParser.MAX_BYTES_ALLOWED;

  /** As many as one index may list. */
  private static final int MAX_FILES = 50_000;

  /** Reads XML, text, RSS or Atom, gzipped or not. Empty if it is none of these, or too large. */
  public static Optional<Sitemap> parse(byte[] bytes, WebUrl url) {
    var parser = new SiteMapParser(false, true);
    parser.enableExtensions(); // Otherwise the URLs of images would count as pages.
    // The parser drops the URLs that java.net.URI refuses, such as one with a space.
    parser.setURLFilter(
        (String text) -> url.resolve(text).map(listed -> listed.toUri().toString()).orElse(null));
    try (InputStream in = unpacked(bytes)) {
      byte[] plain = in.readNBytes(MAX_BYTES + 1);
      if (plain.length > MAX_BYTES) {
        return Optional.empty();
      }
      AbstractSiteMap parsed = parser.parseSiteMap(plain, url.toUri().toURL());
      return Optional.of(
          parsed instanceof SiteMapIndex index
              ? new Sitemap(
                  List.of(), urls(index.getSitemaps().stream().map(AbstractSiteMap::getUrl)))
              : new Sitemap(
                  urls(((SiteMap) parsed).getSiteMapUrls().stream().map(SiteMapURL::getUrl)),
                  List.of()));
    } catch (IOException | UnknownFormatException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  /** The pages that some sitemaps list, directly or through indexes. Each file is read once. */
  public static Set<WebUrl> walk(
      Collection<WebUrl> roots, Function<WebUrl, Optional<Sitemap>> reader) {
    Set<WebUrl> pages = new LinkedHashSet<>();
    Set<WebUrl> seen = new HashSet<>();
    Deque<WebUrl> queue = new ArrayDeque<>(roots);
    while (!queue.isEmpty() && seen.size() < MAX_FILES) {
      Optional.of(queue.remove())
          .filter(seen::add)
          .flatMap(reader)
          .ifPresent(
              sitemap -> {
                pages.addAll(sitemap.pages());
                queue.addAll(sitemap.sitemaps());
              });
    }
    return pages;
  }

  /** The parser would unpack it too, but without a limit. */
  private static InputStream unpacked(byte[] bytes) throws IOException {
    var in = new ByteArrayInputStream(bytes);
    boolean gzip = bytes.length > 1 && bytes[0] == 0x1f && bytes[1] == (byte) 0x8b;
    return gzip ? new GZIPInputStream(in) : in;
  }

  private static List<WebUrl> urls(Stream<URL> urls) {
    return urls.flatMap(url -> WebUrl.parse(url.toString()).stream()).map(WebUrl::cleaned).toList();
  }
}
