package lsg.ingest.html;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells HTML from other content by its first bytes. */
public enum Content {
  /** It starts as an HTML document does. */
  HTML,
  /** JSON, or XML such as a feed. */
  DATA,
  /** Other text, which a browser shows as HTML if it is told to. */
  TEXT,
  BINARY;

  /** How many bytes are looked at. */
  public static final int SAMPLE = 1024;

  private static final Pattern HTML_START =
      Pattern.compile(
          "(?:\\s|<\\?xml[^>]*+>|<!--.*?-->)*+<(?:!doctype\\s++html|html|head|body|title|meta|frameset|div|table|h1|nav|ul|p|a)[\\s>]",
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  private static final Pattern DATA_START =
      Pattern.compile(
          "\\s*+(?:\\[\\s*+)?\\{\\s*+(?:\"|}\\s*+$)|\\s*+\\[\\s*+(?:\"[^\"]*+\"\\s*+[,\\]]|]\\s*+$)"
              + "|(?:\\s|<\\?xml[^>]*+>|<!--.*?-->|<!DOCTYPE[^>]*+>)*+"
              + "<(?:rss|feed|rdf:RDF|urlset|sitemapindex|oembed|rsd|opml|OpenSearchDescription)[\\s>]",
          Pattern.DOTALL);

  /** The "binary data bytes" of the WHATWG MIME Sniffing standard. */
  private static final Pattern BINARY_BYTE =
      Pattern.compile("[\\x00-\\x08\\x0b\\x0e-\\x1a\\x1c-\\x1f]");

  private static final Pattern BYTE_ORDER_MARK =
      Pattern.compile("\\xef\\xbb\\xbf|(\\xff\\xfe|\\xfe\\xff)");

  public static Content of(byte[] bytes) {
    String start = new String(bytes, 0, Math.min(bytes.length, SAMPLE), ISO_8859_1);
    Matcher mark = BYTE_ORDER_MARK.matcher(start);
    if (mark.lookingAt()) {
      start =
          mark.group(1) == null
              ? start.substring(mark.end())
              : start.substring(mark.end()).replace("\0", "");
    }
    if (HTML_START.matcher(start).lookingAt()) {
      return HTML;
    }
    if (DATA_START.matcher(start).lookingAt()) {
      return DATA;
    }
    return BINARY_BYTE.matcher(start).find() ? BINARY : TEXT;
  }
}
