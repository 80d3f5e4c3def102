package lsg.ingest.html;

import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lsg.ingest.url.WebUrl;

/**
 * Gives the files that CSS refers to new addresses.
 *
 * @param base what its references resolve against
 * @param address says where to load a URL from, in characters that need no escaping
 */
public record StyleSheets(WebUrl base, Function<WebUrl, String> address) {
  private static final Pattern REFERENCE =
      Pattern.compile(
          "(@import\\s*+)(?:\"([^\"\\n]*+)\"|'([^'\\n]*+)')"
              + "|url\\(\\s*+(?:\"([^\"\\n]*+)\"|'([^'\\n]*+)'|([^()\\s]*+))\\s*+\\)",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern INLINE =
      Pattern.compile("\\s*+(?:#|data:)", Pattern.CASE_INSENSITIVE);

  public String rewrite(String css) {
    return REFERENCE
        .matcher(css)
        .replaceAll(
            found -> {
              String reference =
                  IntStream.rangeClosed(2, found.groupCount())
                      .mapToObj(found::group)
                      .filter(Objects::nonNull)
                      .findFirst()
                      .orElseThrow();
              return Matcher.quoteReplacement(
                  INLINE.matcher(reference).lookingAt()
                      ? found.group()
                      : (found.group(1) == null ? "" : "@import ")
                          + "url("
                          + address(reference)
                          + ")");
            });
  }

  String address(String reference) {
    return INLINE.matcher(reference).lookingAt()
        ? reference
        : base.resolve(reference).map(address).orElse("data:,");
  }
}
