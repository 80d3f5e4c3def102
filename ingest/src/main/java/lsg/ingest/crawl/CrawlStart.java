package lsg.ingest.crawl;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import lsg.Refusal;
import lsg.graph.RedirectChain;
import lsg.ingest.capture.Capture;
import lsg.ingest.fetch.ActionLinks;
import lsg.ingest.fetch.Fetcher;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Sitemap;
import lsg.ingest.url.WebUrl;

/**
 * The first steps of a crawl, which follow the first seed to where the site is.
 *
 * @param visits the first seed's redirects and the page that they end at
 * @param seeds the plan's, with the first taken as a sitemap if it is one
 */
record CrawlStart(List<LoadedCapture> visits, Seeds seeds, WebUrl base, WebUrl home) {
  /** A page with a password field and no more links than this is a login form. */
  private static final int MAX_LOGIN_LINKS = 10;

  static CrawlStart of(Plan plan, Visitor visitor, Fetcher fetcher, Consumer<String> notes)
      throws IOException {
    WebUrl first = plan.seeds().first();
    List<LoadedCapture> visits = follow(plan, visitor);
    LoadedCapture last = visits.get(visits.size() - 1);
    WebUrl url = last.url();
    Seeds seeds = plan.seeds();
    if (last.capture().equals(new Capture.Other(200)) && isSitemap(url, fetcher)) {
      List<WebUrl> pages = seeds.pages().stream().filter(seed -> !seed.equals(first)).toList();
      seeds =
          new Seeds(pages, List.of(url), true).plus(new Seeds(List.of(), seeds.sitemaps(), true));
      visits = List.of();
    } else if (last.page() == null ? !mayGoOn(seeds, last) : isLoginForm(plan, last)) {
      throw refusal(plan, last);
    }
    if (last.page() != null) {
      ConsentWall.checkStart(first, url, last.page().document());
    }
    if (!url.site().equals(first.site())) {
      notes.accept(first + " has moved to " + url + ".");
    }
    WebUrl base = base(plan, seeds, url);
    if (!base.path().equals("/") && plan.bounds().base() == null) {
      notes.accept("Staying under " + base + " (--base-url widens that).");
    }
    return new CrawlStart(visits, seeds, base, seeds.listed() ? base : url);
  }

  private static List<LoadedCapture> follow(Plan plan, Visitor visitor) throws IOException {
    List<LoadedCapture> visits = new ArrayList<>();
    visits.add(visitor.revisit(plan.seeds().first()));
    Optional<LoadedCapture> end =
        RedirectChain.end(
            visits.get(0),
            loaded -> {
              if (!(loaded.capture() instanceof Capture.Redirect redirect)) {
                return Optional.empty();
              }
              if (ActionLinks.isLogin(redirect.to()) && !ActionLinks.isLogin(loaded.url())) {
                throw refusal(plan, loaded);
              }
              if (!plan.login().moveTo(redirect.to()) && plan.login().isLoggedIn()) {
                throw new Refusal(
                    "%s redirects to %s, where your credentials are not sent. If the login has not expired, start from there."
                        .formatted(loaded.url(), redirect.to().origin()));
              }
              LoadedCapture next = visitor.revisit(redirect.to());
              visits.add(next);
              return Optional.of(next);
            });
    if (end.isEmpty()) {
      throw new Refusal(
          "Cannot read " + plan.seeds().first() + ": " + Problem.REDIRECT_LOOP.cause() + ".");
    }
    return visits;
  }

  private static boolean isSitemap(WebUrl url, Fetcher fetcher) {
    return Sitemap.parse(fetcher.file(url).body(), url)
        .filter(sitemap -> !sitemap.pages().isEmpty() || !sitemap.sitemaps().isEmpty())
        .isPresent();
  }

  /** One dead entry does not spoil a list. */
  private static boolean mayGoOn(Seeds seeds, LoadedCapture loaded) {
    return seeds.listed()
        && seeds.pages().size() + seeds.sitemaps().size() > 1
        && !(loaded.capture() instanceof Capture.Unread && loaded.capture().isFailure());
  }

  private static boolean isLoginForm(Plan plan, LoadedCapture loaded) {
    return plan.login().isLoggedIn()
        && loaded.isLockedOut()
        && loaded.page() != null
        && loaded.page().links().size() <= MAX_LOGIN_LINKS;
  }

  private static Refusal refusal(Plan plan, LoadedCapture loaded) {
    String advice = "";
    if (loaded.isLockedOut()) {
      advice =
          plan.login().isLoggedIn()
              ? " The login was not accepted, or has expired."
              : " --cookie and --header send a login.";
      if (loaded.capture() instanceof Capture.Unread unread && unread.status() == 403) {
        advice +=
            " If the page opens in a browser, the server may turn unknown programs away: --user-agent gives lsg another name.";
      }
    } else if (loaded.capture().is(Problem.ROBOTS)) {
      advice = " If the site is yours, add --ignore-robots.";
    }
    return new Refusal(
        "Cannot read %s: %s.%s".formatted(loaded.url(), loaded.capture().describe(), advice));
  }

  /**
   * The folder of the URLs that the user gave, widened to hold the page that the first leads to.
   */
  private static WebUrl base(Plan plan, Seeds seeds, WebUrl reached) {
    WebUrl given = plan.bounds().base();
    if (given != null) {
      if (!plan.bounds().isOnSite(reached, given)) {
        throw new Refusal(reached + " is not on the site of --base-url " + given + ".");
      }
      WebUrl origin = given.site().equals(reached.site()) ? reached : given;
      return origin.withPath(given.asFolder().path());
    }
    if (seeds.listed()) {
      return reached.withPath("/");
    }
    WebUrl base = reached.withPath(reached.folder());
    for (WebUrl seed : seeds.pages()) {
      if (seed.site().equals(reached.site())) {
        base = base.commonFolder(seed.withPath(seed.path() + "/"));
      }
    }
    return base;
  }
}
