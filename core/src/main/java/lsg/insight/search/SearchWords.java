package lsg.insight.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.detect.roles.Roles;
import lsg.model.page.Texts;
import lsg.model.site.Site;

/**
 * The text by which a page is found, and the query that finds it. Both are cut into plain words
 * here, so that nothing a user types is query syntax and {@code java.util.List} is found by {@code
 * list}.
 */
public final class SearchWords {
  private static final int MAX_ANCHOR_TEXTS = 40;
  private static final int MAX_ANCHOR_LENGTH = 120;
  private static final int MAX_QUERY_WORDS = 100;
  private static final int FIRST_ACCENT = 0x300;
  private static final int LAST_ACCENT = 0x36f;

  private final Site site;
  private final List<Set<String>> anchorTexts;

  /** Links to the next page or up say where the visitor was, not what the target is. */
  public SearchWords(Site site, Roles roles) {
    this.site = site;
    anchorTexts =
        Stream.<Set<String>>generate(() -> new it.unimi.dsi.fastutil.objects.ObjectArraySet<>())
            .limit(site.pageCount())
            .toList();
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          if (anchorTexts.get(target).size() < MAX_ANCHOR_TEXTS
              && !roles.navigation().pagerLinks().get(link)) {
            anchorTexts.get(target).add(site.texts().get(link));
          }
        });
  }

  /**
   * The title counts three times. One word stands for the site, since all sites share the index.
   */
  public String of(String siteName, int page) {
    String title = site.titles().get(page) + " ";
    String anchors =
        anchorTexts.get(page).stream()
            .map(text -> Texts.shorten(text, MAX_ANCHOR_LENGTH))
            .collect(Collectors.joining(" "));
    return siteWord(siteName) + " " + plain(title.repeat(3) + anchors);
  }

  /** A Lucene query for the pages of a site that have all the words; empty if there are none. */
  public static Optional<String> query(String siteName, String words) {
    String plain = plain(words);
    return plain.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Stream.concat(
                    Stream.of(siteWord(siteName)),
                    Arrays.stream(plain.split(" ")).distinct().limit(MAX_QUERY_WORDS))
                .map(word -> "+\"" + word + "\"")
                .collect(Collectors.joining(" ")));
  }

  private static String siteWord(String siteName) {
    return UUID.nameUUIDFromBytes(siteName.getBytes(UTF_8)).toString().replace("-", "");
  }

  /** The words in lower case and without accents, one space apart. */
  private static String plain(String text) {
    String decomposed = Normalizer.normalize(text, Normalizer.Form.NFKD);
    var words = new StringBuilder(decomposed.length());
    for (int at = 0, next; at < decomposed.length(); at += Character.charCount(next)) {
      next = decomposed.codePointAt(at);
      if (!isInWord(next)) {
        words.append(words.isEmpty() || words.charAt(words.length() - 1) == ' ' ? "" : " ");
      } else if (next < FIRST_ACCENT || next > LAST_ACCENT) {
        words.appendCodePoint(next);
      }
    }
    return Normalizer.normalize(words, Normalizer.Form.NFC).strip().toLowerCase(Locale.ROOT);
  }

  /** Whether it is a letter, a mark or a number: Java's character types 1 to 11. */
  private static boolean isInWord(int character) {
    int type = Character.getType(character);
    return type >= Character.UPPERCASE_LETTER && type <= Character.OTHER_NUMBER;
  }
}
