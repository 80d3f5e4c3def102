package lsg.app.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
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

  /** Whether the page still has the links that are stored, and the very bytes that were read. */
  record Shown(String markup, boolean current, boolean unchanged) {}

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
    return new Shown(
        read.html(), read.links().equals(links), stored.get("digest", 0L) == read.digest());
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
