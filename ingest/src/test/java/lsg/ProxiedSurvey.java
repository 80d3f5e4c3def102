package lsg;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import lsg.ingest.crawl.Bounds;
import lsg.ingest.crawl.Plan;
import lsg.ingest.crawl.RandomCrawl;
import lsg.ingest.crawl.Seeds;
import lsg.ingest.crawl.Strategy;
import lsg.ingest.fetch.FetchPolicy;
import lsg.ingest.fetch.Login;
import lsg.ingest.fetch.Network;
import lsg.ingest.url.WebUrl;

/**
 * Samples hosts that exist only in a stub resolver, through a loopback proxy that plays them all.
 */
public final class ProxiedSurvey {
  private ProxiedSurvey() {}

  public static RandomCrawl of(
      String proxy, List<String> seeds, int maxPages, RandomCrawl.Draws draws, Path journals)
      throws IOException {
    List<WebUrl> urls = seeds.stream().map(seed -> WebUrl.parse(seed).orElseThrow()).toList();
    var plan =
        new Plan(
            new Seeds(urls, List.of(), true),
            new Bounds(
                null,
                false,
                List.of(),
                List.of(),
                Bounds.ANY_DEPTH,
                maxPages,
                Strategy.ALL,
                false,
                false,
                true),
            new FetchPolicy("lsg", 2, Duration.ZERO, Duration.ofSeconds(10), 0, true),
            Login.none(urls.get(0)),
            new Network(Map.of("all_proxy", proxy), ProxiedSurvey::resolve),
            null,
            null,
            false);
    return new RandomCrawl(plan, draws, Files.createDirectories(journals));
  }

  /** Hosts named {@code inside} are private. No connection is made to the others' address. */
  private static List<InetAddress> resolve(String host) throws UnknownHostException {
    boolean local = host.equals("127.0.0.1") || host.startsWith("inside.");
    return List.of(InetAddress.getByName(local ? "127.0.0.1" : "203.0.113.1"));
  }
}
