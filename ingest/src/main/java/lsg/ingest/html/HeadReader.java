package lsg.ingest.html;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lsg.model.page.HeadFacts;
import lsg.model.scan.PlainText;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** What a page says about itself in its first title, base, canonical link and meta tags. */
final class HeadReader {
  private static final Pattern REFRESH =
      Pattern.compile(
          "\\s*+(\\d*+)[\\d.]*+[\\s;,]++(?:url\\s*+=\\s*+)?(?:'([^']*+)|\"([^\"]*+)|(.*+)).*",
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  static final Pattern TOKEN_GAP = Pattern.compile("[\\s,]+");

  /**
   * A page that waits before it moves on, or moves only without scripts, may have this many links.
   */
  private static final int MAX_STUB_LINKS = 3;

  private static final int MAX_TRANSLATIONS = 1000;

  private @Nullable String title;
  private @Nullable String base;
  private String canonical = "";
  private String refresh = "";
  private String robots = "";
  private boolean immediate;
  private final List<HeadFacts.Translation> translations = new ArrayList<>();

  void note(Element element) {
    switch (element.normalName()) {
      case "title" -> {
        if (title == null && element.tag().namespace().equals(Parser.NamespaceHtml)) {
          title = PlainText.of(element.text());
        }
      }
      case "base" -> {
        if (base == null && element.hasAttr("href")) {
          base = element.attr("href");
        }
      }
      case "link" -> {
        if (canonical.isEmpty() && hasToken(element.attr("rel"), "canonical")) {
          canonical = element.attr("href");
        }
        if (element.hasAttr("hreflang")
            && hasToken(element.attr("rel"), "alternate")
            && translations.size() < MAX_TRANSLATIONS) {
          translations.add(
              new HeadFacts.Translation(
                  PlainText.of(element.attr("hreflang")), element.attr("href")));
        }
      }
      case "meta" -> {
        if (refresh.isEmpty() && element.attr("http-equiv").trim().equalsIgnoreCase("refresh")) {
          noteRefresh(element);
        }
        if (element.attr("name").trim().equalsIgnoreCase("robots")) {
          robots += "," + element.attr("content");
        }
      }
      default -> {}
    }
  }

  /** Whether a list such as {@code rel} has a token, in any case. */
  static boolean hasToken(String list, String token) {
    return !list.isEmpty() && TOKEN_GAP.splitAsStream(list).anyMatch(token::equalsIgnoreCase);
  }

  private void noteRefresh(Element meta) {
    Matcher parts = REFRESH.matcher(meta.attr("content"));
    if (parts.matches()) {
      refresh =
          Stream.of(2, 3, 4)
              .map(parts::group)
              .filter(Objects::nonNull)
              .findFirst()
              .orElseThrow()
              .trim();
      immediate = parts.group(1).matches("0*") && meta.closest("noscript") == null;
    }
  }

  String title() {
    return Objects.requireNonNullElse(title, "");
  }

  String base() {
    return Objects.requireNonNullElse(base, "");
  }

  HeadFacts facts(Element root) {
    return new HeadFacts(
        new OutlineBuilder.JsoupTag(root).first("lang", "xml:lang"),
        TOKEN_GAP
            .splitAsStream(robots.toLowerCase(Locale.ROOT))
            .filter(token -> !token.isEmpty())
            .distinct()
            .toList(),
        canonical,
        translations);
  }

  boolean isClosed() {
    return hasToken(robots, "none")
        || (hasToken(robots, "noindex") && hasToken(robots, "nofollow"));
  }

  String redirect(int distinctLinks) {
    return immediate || distinctLinks <= MAX_STUB_LINKS ? refresh : "";
  }
}
