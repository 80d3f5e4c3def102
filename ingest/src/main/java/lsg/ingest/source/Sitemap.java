package lsg.ingest.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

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
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lsg.ingest.url.WebUrl;

/**
 * What a sitemap lists: pages or, if it is an index, other sitemaps.
 *
 * @param whole false if an error in the file hides the rest of it
 */
public record Sitemap(List<WebUrl> pages, List<WebUrl> sitemaps, boolean whole) {
  private static final Pattern BARE_AMPERSAND =
      Pattern.compile(
          "(?s)(<!\\[CDATA\\[.*?(?:]]>|\\z))|&(?!(?:amp|lt|gt|quot|apos|#\\d++|#x\\p{XDigit}++);)");

  /** The limit of the sitemap protocol, which also holds once a file is unpacked. */
  public static final int MAX_BYTES = SiteMapParser.MAX_BYTES_ALLOWED;

  /** As many as one index may list. */
  private static final int MAX_FILES = 50_000;

  /** Reads XML, text, RSS or Atom, gzipped or not. Empty if it is none of these, or too large. */
  public static Optional<Sitemap> parse(byte[] bytes, WebUrl url) {
    byte[] plain;
    try (InputStream in = Compression.unpacked(new ByteArrayInputStream(bytes))) {
      plain = in.readNBytes(MAX_BYTES + 1);
    } catch (IOException e) {
      return Optional.empty();
    }
    if (plain.length > MAX_BYTES) {
      return Optional.empty();
    }
    return parse(plain, url, true)
        .or(
            () -> {
              byte[] mended =
                  BARE_AMPERSAND
                      .matcher(new String(plain, ISO_8859_1))
                      .replaceAll(found -> found.group(1) == null ? "&amp;" : "$1")
                      .getBytes(ISO_8859_1);
              return parse(mended, url, true).or(() -> parse(mended, url, false));
            });
  }

  private static Optional<Sitemap> parse(byte[] plain, WebUrl url, boolean whole) {
    var parser = new SiteMapParser(false, !whole);
    parser.enableExtensions(); // Otherwise the URLs of images would count as pages.
    // The parser drops the URLs that java.net.URI refuses, such as one with a space.
    Map<String, WebUrl> asListed = new HashMap<>();
    parser.setURLFilter(
        (String text) ->
            url.resolve(text)
                .map(
                    listed -> {
                      asListed.put(listed.toUri().toString(), listed);
                      return listed.toUri().toString();
                    })
                .orElse(null));
    try {
      AbstractSiteMap parsed = parser.parseSiteMap(plain, url.toUri().toURL());
      return Optional.of(
          parsed instanceof SiteMapIndex index
              ? new Sitemap(
                  List.of(),
                  urls(index.getSitemaps().stream().map(AbstractSiteMap::getUrl), asListed),
                  whole)
              : new Sitemap(
                  urls(
                      ((SiteMap) parsed).getSiteMapUrls().stream().map(SiteMapURL::getUrl),
                      asListed),
                  List.of(),
                  whole));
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

  private static List<WebUrl> urls(Stream<URL> urls, Map<String, WebUrl> asListed) {
    return urls.flatMap(
            url ->
                Optional.ofNullable(asListed.get(url.toString()))
                    .or(() -> WebUrl.parse(url.toString()))
                    .stream())
        .map(WebUrl::cleaned)
        .toList();
  }
}
