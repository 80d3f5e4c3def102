package lsg.cli;

import java.util.List;
import lsg.WebServer;
import org.junit.jupiter.api.AfterEach;

/** The base of the tests that crawl a site on loopback. */
abstract class CrawlCommandTest extends CommandTest {
  final WebServer site = new WebServer();

  @AfterEach
  void stopSite() {
    site.close();
  }

  Outcome crawl(Object... options) {
    return crawlFrom(site, options);
  }

  Outcome crawlFrom(Object source, Object... options) {
    return lsg(
        "import", source, "--site", "s", "--data", temporary, "--delay", 0, Outcome.words(options));
  }

  /** The rows of a query, with the site's URLs as paths. */
  List<String> rows(String cypher) {
    return query(cypher).stream().map(row -> row.replace(site.origin(), "")).sorted().toList();
  }

  List<String> pages() {
    return rows("MATCH (p:Page) RETURN p.url");
  }

  List<String> resources() {
    return rows("MATCH (r:Resource) RETURN r.url, r.kind, r.status");
  }

  List<String> links() {
    return rows("MATCH (a)-[:LINKS_TO]->(b) RETURN a.url, b.url");
  }

  boolean isPartial() {
    return Boolean.parseBoolean(query("MATCH (s:Site) RETURN s.partial").get(0));
  }
}
