package lsg.ingest.html;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;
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

  private static final Pattern ROBOTS = Pattern.compile("(?i)\\s*(?:robots|lsg)\\s*");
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
      case "link" -> noteLink(element.attr("rel"), element.attr("hreflang"), element.attr("href"));
      case "meta" -> {
        if (element.attr("http-equiv").trim().equalsIgnoreCase("refresh")) {
          noteRefresh(
              element.attr("content"),
              element.closest("noscript") == null,
              UnaryOperator.identity());
        }
        if (ROBOTS.matcher(element.attr("name")).matches()) {
          noteRobots(element.attr("content"));
        }
      }
      default -> {}
    }
  }

  /** Whether a list such as {@code rel} has a token, in any case. */
  static boolean hasToken(String list, String token) {
    return list.length() >= token.length()
        && TOKEN_GAP.splitAsStream(list).anyMatch(token::equalsIgnoreCase);
  }

  void noteLink(String rel, String language, String href) {
    if (canonical.isEmpty() && hasToken(rel, "canonical")) {
      canonical = href;
    }
    if (!language.isEmpty()
        && hasToken(rel, "alternate")
        && translations.size() < MAX_TRANSLATIONS) {
      translations.add(new HeadFacts.Translation(PlainText.of(language), href));
    }
  }

  void noteRobots(String directives) {
    robots += "," + directives;
  }

  /** It is not {@code certain} if it applies only without scripts. */
  void noteRefresh(String content, boolean certain, UnaryOperator<String> resolver) {
    Matcher parts = REFRESH.matcher(content);
    if (refresh.isEmpty() && parts.matches()) {
      refresh =
          resolver.apply(
              Stream.of(2, 3, 4)
                  .map(parts::group)
                  .filter(Objects::nonNull)
                  .findFirst()
                  .orElseThrow()
                  .trim());
      immediate = certain && parts.group(1).matches("0*");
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
        new JsoupTag(root).first("lang", "xml:lang"),
        TOKEN_GAP
            .splitAsStream(robots.toLowerCase(Locale.ROOT))
            .filter(token -> !token.isEmpty())
            .distinct()
            .toList(),
        canonical,
        translations);
  }

  String redirect(int distinctLinks) {
    return immediate || distinctLinks <= MAX_STUB_LINKS ? refresh : "";
  }
}
