package lsg.app.cli.sources;

import java.io.IOException;
import lsg.app.cli.Terminal;
import lsg.app.cli.WrongUsage;
import lsg.ingest.crawl.BlockSampler;
import lsg.ingest.crawl.Bounds;
import lsg.ingest.crawl.Plan;
import lsg.ingest.crawl.Seeds;
import lsg.ingest.crawl.Strategy;
import lsg.ingest.fetch.Login;
import lsg.ingest.fetch.Network;
import lsg.ingest.render.Browser;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a crawl. */
final class CrawlOptions {
  private static final int MAX_SAMPLE = 1000;

  enum Links {
    ALL,
    BLOCKS
  }

  @Option(
      names = "--max-pages",
      paramLabel = "N",
      description = "Stop a crawl after this many pages (default: 100000).")
  private int maxPages = Bounds.DEFAULT.maxPages();

  @Option(
      names = "--depth",
      paramLabel = "N",
      description = "Go at most this many clicks from a seed.")
  private int depth = Bounds.ANY_DEPTH;

  @Option(names = "--subdomains", description = "Take the host's subdomains as part of the site.")
  private boolean subdomains;

  @Option(
      names = "--strategy",
      paramLabel = "NAME",
      description = "all (default) follows every link; blocks maps the navigation from a sample.")
  private Links strategy = Links.ALL;

  @Option(
      names = "--sample",
      paramLabel = "N",
      description =
          "With blocks: how many pages to read beyond each target of a seed's blocks (default: 8).")
  private int sample = 8;

  @Mixin private FetchOptions fetch;
  @Mixin private LoginOptions login;

  @Option(
      names = "--render",
      description = "Read each page after its scripts have run, in Chromium.")
  private boolean render;

  @Option(
      names = "--no-sandbox",
      description = "With --render: run Chromium without its sandbox, as root must.")
  private boolean noSandbox;

  @Option(names = "--ignore-robots", description = "Disregard robots.txt. For a site of your own.")
  private boolean ignoreRobots;

  @Option(names = "--follow-nofollow", description = "Also follow links marked rel=nofollow.")
  private boolean followNofollow;

  @Option(names = "--no-sitemaps", description = "Do not look for the site's sitemaps.")
  private boolean noSitemaps;

  @Option(names = "--no-trap-limits", description = "Read on where a site seems endless.")
  private boolean noTrapLimits;

  @Option(
      names = "--check-assets",
      description = "Also ask for the site's images, scripts and styles, for the audit.")
  private boolean checkAssets;

  /** {@code firstSource} is as the user wrote it, and may hold a user name and password. */
  Plan plan(
      Seeds seeds, String firstSource, @Nullable WebUrl base, boolean replace, Terminal terminal)
      throws IOException {
    WrongUsage.unless(maxPages >= 1, "--max-pages must be 1 or more.");
    WrongUsage.unless(
        sample >= 0 && sample <= MAX_SAMPLE, "--sample must be from 0 to " + MAX_SAMPLE + ".");
    WrongUsage.unless(depth >= 0, "--depth must be 0 or more.");
    WrongUsage.unless(render || !noSandbox, "--no-sandbox needs --render.");
    Login credentials = login.login(seeds.first(), firstSource);
    return new Plan(
        seeds.map(credentials::redact),
        new Bounds(
            base,
            subdomains,
            fetch.include(),
            fetch.exclude(),
            depth,
            maxPages,
            strategy == Links.ALL ? Strategy.ALL : new BlockSampler(sample),
            !noSitemaps && strategy == Links.ALL,
            followNofollow,
            !noTrapLimits),
        fetch.policy(!ignoreRobots),
        credentials,
        new Network(terminal.environment()),
        render ? Browser.find(terminal.environment(), !noSandbox) : null,
        fetch.warc(),
        fetch.fresh(),
        replace,
        checkAssets);
  }
}
