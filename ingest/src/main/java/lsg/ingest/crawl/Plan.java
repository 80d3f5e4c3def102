package lsg.ingest.crawl;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lsg.ingest.archive.WarcLog;
import lsg.ingest.capture.Response;
import lsg.ingest.fetch.FetchPolicy;
import lsg.ingest.fetch.Login;
import lsg.ingest.fetch.Network;
import lsg.ingest.render.Browser;
import lsg.ingest.source.Reach;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;

/**
 * What the user asks of a crawl.
 *
 * @param browser the Chromium that renders the pages, if they are rendered
 * @param warc the file to save the answers in
 * @param fresh whether to disregard earlier crawls, finished or not
 * @param replace whether the user means to replace the stored site, whatever that loses
 * @param assets whether to ask for the images, scripts and styles of the pages too
 */
public record Plan(
    Seeds seeds,
    Bounds bounds,
    FetchPolicy policy,
    Login login,
    Network network,
    Browser.@Nullable Program browser,
    @Nullable Path warc,
    boolean fresh,
    boolean replace,
    boolean assets) {
  public Plan(
      Seeds seeds,
      Bounds bounds,
      FetchPolicy policy,
      Login login,
      Network network,
      Browser.@Nullable Program browser,
      @Nullable Path warc,
      boolean fresh) {
    this(seeds, bounds, policy, login, network, browser, warc, fresh, false, false);
  }

  /**
   * The options that decide how much of a site is read, and whether the two limits cut anything.
   */
  Reach reach(boolean tooMany, boolean tooDeep) {
    Map<String, Integer> limits =
        new HashMap<>(
            Map.of(
                "--max-pages",
                bounds.maxPages(),
                "--depth",
                bounds.depth(),
                "--sample",
                bounds.strategy().sample(),
                "--no-sitemaps",
                bounds.sitemaps() ? Integer.MAX_VALUE : 0));
    bounds.exclude().forEach(pattern -> limits.put("--exclude " + pattern, 0));
    if (!bounds.include().isEmpty()) {
      limits.put(
          "--include " + bounds.include().stream().map(Pattern::pattern).sorted().toList(), 0);
    }
    return new Reach(
        limits,
        chosen(Map.of("--max-pages", !tooMany, "--depth", !tooDeep)),
        chosen(
            Map.of(
                "--subdomains",
                bounds.subdomains(),
                "--follow-nofollow",
                bounds.nofollow(),
                "--no-trap-limits",
                !bounds.trapLimits(),
                "--ignore-robots",
                !policy.robots(),
                "--render",
                browser != null)));
  }

  private static Set<String> chosen(Map<String, Boolean> options) {
    return options.keySet().stream().filter(options::get).collect(Collectors.toSet());
  }

  @Nullable WarcLog openWarc(Journal journal) throws IOException {
    return warc == null
        ? null
        : new WarcLog(warc, policy.userAgent(), journal.id(), login.isLoggedIn());
  }

  /** Saves each answer, without the user's secrets, if there is a file for them. */
  BiConsumer<WebUrl, Response> recorder(@Nullable WarcLog log) {
    return (url, response) -> {
      if (log != null) {
        log.add(login.redact(url.cleaned()), login.redact(response));
      }
    };
  }
}
