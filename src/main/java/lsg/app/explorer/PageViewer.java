package lsg.app.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lsg.app.client.Revision;
import lsg.app.preview.Previews;
import lsg.ingest.fetch.Network;
import lsg.ingest.html.InertPage;
import lsg.ingest.url.WebUrl;
import org.apache.commons.io.IOUtils;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;

/** Shows stored pages from their sources, a few of which it keeps open. */
final class PageViewer implements AutoCloseable {
  static final String ASSETS = "assets";
  private static final int OPEN_SOURCES = 4;

  /**
   * @param current whether the page still has just the links that are stored
   * @param unchanged whether it has the very bytes that were read
   * @param positions for each of its links, the position of the stored one, or -1
   * @param lost how many stored links it no longer has
   */
  record Shown(
      String markup, boolean current, boolean unchanged, List<Integer> positions, long lost) {}

  private record Source(String site, long revision, String source, String base) {}

  private final Secrets secrets;
  private final Network network;
  private final Cache<Source, Previews> open =
      Caffeine.newBuilder()
          .maximumSize(OPEN_SOURCES)
          .executor(Runnable::run)
          .<Source, Previews>removalListener(
              (source, previews, cause) -> IOUtils.closeQuietly(previews))
          .build();

  PageViewer(Secrets secrets, Network network) {
    this.secrets = secrets;
    this.network = network;
  }

  /** Only what is stored as a page is read. */
  Shown page(Session session, String site, String page) throws IOException {
    Record stored =
        session
            .run(
                """
                CALL lsg.context($site, $page, {limit: 0}) YIELD url
                MATCH (page:Lsg {site: $site, url: url})
                RETURN url, page.lsgSource AS digest, COLLECT { CALL lsg.links($site, url) YIELD text, domPath RETURN [text, domPath] } AS links
                """,
                Map.of("site", site, "page", page))
            .single();
    InertPage read =
        previews(session, site).page(WebUrl.parse(stored.get("url").asString()).orElseThrow());
    List<InertPage.Link> links =
        stored
            .get("links")
            .asList(link -> new InertPage.Link(link.get(0).asString(), link.get(1).asString()));
    List<Integer> positions = positions(read.links(), links);
    return new Shown(
        read.html(),
        read.links().equals(links),
        stored.get("digest", 0L) == read.digest(),
        positions,
        links.size() - positions.stream().filter(position -> position >= 0).count());
  }

  /** Pairs links that have the same text and place in the markup, in their order. */
  private static List<Integer> positions(List<InertPage.Link> now, List<InertPage.Link> stored) {
    Map<InertPage.Link, Deque<Integer>> free = new HashMap<>();
    for (int at = 0; at < stored.size(); at++) {
      free.computeIfAbsent(stored.get(at), unused -> new ArrayDeque<>()).add(at);
    }
    return now.stream()
        .map(link -> Optional.ofNullable(free.get(link)).map(Deque::poll).orElse(-1))
        .toList();
  }

  Optional<Previews.Asset> asset(Session session, String site, String url) throws IOException {
    Optional<WebUrl> parsed = WebUrl.parse(url);
    return parsed.isEmpty() ? Optional.empty() : previews(session, site).asset(parsed.get());
  }

  private Previews previews(Session session, String site) {
    long revision = new Revision(session, site).number();
    Record stored =
        session
            .run(
                "MATCH (site:LsgSite {name: $site}) RETURN site.source, site.url",
                Map.of("site", site))
            .single();
    return open.get(
        new Source(site, revision, stored.get(0).asString(), stored.get(1).asString()), this::open);
  }

  private Previews open(Source source) {
    String prefix =
        "/%s/%s?site=%s&url="
            .formatted(
                secrets.ofAssets(source.site()), ASSETS, URLEncoder.encode(source.site(), UTF_8));
    try {
      return new Previews(
          source.source(),
          WebUrl.parse(source.base()).orElseThrow(),
          network,
          url -> prefix + URLEncoder.encode(url.toString(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    open.invalidateAll();
  }
}
