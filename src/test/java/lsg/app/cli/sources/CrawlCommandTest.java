package lsg.app.cli.sources;

import java.util.List;
import lsg.WebServer;
import lsg.app.cli.CommandTest;
import lsg.app.cli.Outcome;
import org.junit.jupiter.api.AfterEach;

/** The base of the tests that crawl a site on loopback. */
public abstract class CrawlCommandTest extends CommandTest {
  protected final WebServer site = new WebServer();

  @AfterEach
  protected void stopSite() {
    site.close();
  }

  protected Outcome crawl(Object... options) {
    return crawlFrom(site, options);
  }

  protected Outcome crawlFrom(Object source, Object... options) {
    return lsg(
        "import", source, "--site", "s", "--data", temporary, "--delay", 0, Outcome.words(options));
  }

  /** The rows of a query, with the site's URLs as paths. */
  protected List<String> rows(String cypher) {
    return query(cypher).stream().map(row -> row.replace(site.origin(), "")).sorted().toList();
  }

  protected List<String> pages() {
    return rows("MATCH (p:Page) RETURN p.url");
  }

  protected List<String> resources() {
    return rows("MATCH (r:Resource) RETURN r.url, r.kind, r.status");
  }

  protected List<String> links() {
    return rows("MATCH (a)-[:LINKS_TO]->(b) RETURN a.url, b.url");
  }

  protected boolean isPartial() {
    return Boolean.parseBoolean(query("MATCH (s:Site) RETURN s.partial").get(0));
  }
}
