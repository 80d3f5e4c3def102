package lsg.ingest.crawl;

import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lsg.Refusal;
import lsg.ingest.capture.CapturedSite;
import lsg.ingest.capture.Spelling;
import lsg.ingest.html.Document;
import lsg.ingest.source.Snapshot;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Texts;

/**
 * Refuses a crawl that got no further than a page that asks for consent, or for proof that a person
 * is there.
 */
final class ConsentWall {
  private static final int MAX_LINKS = 10;
  private static final int MAX_WORDS = 400;

  /** With more words, a page with a button to accept is a real one under a banner. */
  private static final int MAX_BARE_WORDS = 100;

  private static final Pattern NAMED =
      Pattern.compile(
          "(?iu)consent|gdpr|cookie.?(?:wall|muur|settings|notice|preferences|choices|check|hinweis|einstellungen)|(?:uses?|accept|allow|verwende[nt]) cookies|(?:^|[/\\n])cookies?(?:[/\\n]|$)"
              + "|your privacy|privacy.(?:choices|settings)|before you continue|einwilligung|zustimmung|age.?(?:gate|check|verification)|just a moment|captcha|are you (?:a )?(?:human|robot)");

  private ConsentWall() {}

  /** Checks the page that a crawl's first URL leads to. */
  static void checkStart(WebUrl first, WebUrl url, Document page) {
    boolean diverted = !Spelling.stem(url).equals(Spelling.stem(first));
    if (isNamed(url, page) && (diverted || page.traits().asksForConsent())) {
      throw refusal(url, page);
    }
  }

  /** Checks a finished crawl: whether its only page is a wall, or most of its URLs lead to one. */
  static void checkSite(CapturedSite site, Snapshot snapshot, boolean sentCookies)
      throws IOException {
    Map<WebUrl, Long> arrivals =
        snapshot.redirects().stream()
            .flatMap(url -> site.end(url).stream())
            .collect(Collectors.groupingBy(url -> url, Collectors.counting()));
    boolean single =
        snapshot.pages().size() == 1 && snapshot.coverage().limits().isEmpty() && !sentCookies;
    for (Map.Entry<WebUrl, Long> entry : snapshot.pages().entrySet()) {
      WebUrl url = entry.getKey();
      if (single || arrivals.getOrDefault(url, 0L) >= Math.max(2, snapshot.pages().size())) {
        Document page = site.spool().document(entry.getValue());
        if (isNamed(url, page)
            || (single
                && page.traits().asksForConsent()
                && page.facts().body().words() <= MAX_BARE_WORDS)) {
          throw refusal(url, page);
        }
      }
    }
  }

  private static boolean isNamed(WebUrl url, Document page) {
    return page.hrefs().size() <= MAX_LINKS
        && page.facts().body().words() <= MAX_WORDS
        && NAMED
            .matcher(
                String.join(
                    "\n", url.host() + url.path(), page.title(), page.facts().body().heading()))
            .find();
  }

  private static Refusal refusal(WebUrl url, Document page) {
    return new Refusal(
        "The site is behind a consent wall or a check for robots: %s (\"%s\") is shown in place of its pages. Nothing was changed. Pass it in a browser, and give lsg that browser's cookies with --cookie."
            .formatted(url.withPath(url.path()), Texts.shorten(page.title(), 60)));
  }
}
