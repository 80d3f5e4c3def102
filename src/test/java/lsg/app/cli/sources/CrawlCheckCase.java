package lsg.app.cli.sources;

import java.util.List;
import java.util.Map;
import lsg.WebServer;
import lsg.app.cli.Outcome;
import org.junit.jupiter.api.AfterEach;

/** The base of the tests of a crawl's options that need no store. */
abstract class CrawlCheckCase {
  final WebServer site = new WebServer();

  @AfterEach
  void stopSite() {
    site.close();
  }

  static Outcome check(Object source, Object... options) {
    return Outcome.of(
        Map.of(), "check", source, "--show", "pages", "--format", "csv", Outcome.words(options));
  }

  Outcome crawl(Object... options) {
    return crawlFrom(site, options);
  }

  static Outcome crawlFrom(Object source, Object... options) {
    return check(source, "--delay", 0, Outcome.words(options));
  }

  /** The paths of the pages that a crawl has read. */
  List<String> pages(Outcome crawl) {
    return crawl.rows().stream()
        .filter(row -> !row.matches(".*,(?:redirect|file|broken|unread),.*"))
        .map(row -> row.substring(site.origin().length(), row.indexOf(',')))
        .toList();
  }
}
