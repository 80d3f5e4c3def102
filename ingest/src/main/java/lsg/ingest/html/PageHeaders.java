package lsg.ingest.html;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import lsg.ingest.url.WebUrl;

/**
 * What the headers that a page was served with say about it.
 *
 * @param values gives the values of a header by its name
 */
public record PageHeaders(WebUrl url, Function<String, List<String>> values) {
  private static final Pattern LINK = Pattern.compile("<([^<>]*+)>((?:[^,\"<]++|\"[^\"]*+\")*+)");
  private static final Pattern PARAMETER =
      Pattern.compile(";\\s*+(\\w++)\\s*+=\\s*+\"?((?<=\")[^\"]*+|[^;\\s]*+)");

  /** A name before a colon is that of a robot, unless it is a directive that takes a value. */
  private static final Pattern OTHER_ROBOT =
      Pattern.compile("(?i)\\s*+(?!max-|unavailable_after|lsg\\b)[\\w-]++\\s*+:.*");

  /** Tells the reader of the head, before that hears of any element. */
  void tell(HeadReader head) {
    values.apply("Refresh").forEach(value -> head.noteRefresh(value, true, this::absolute));
    values.apply("X-Robots-Tag").stream()
        .filter(value -> !OTHER_ROBOT.matcher(value).matches())
        .forEach(value -> head.noteRobots(value.replaceFirst("(?i)^lsg\\s*:", "")));
    values.apply("Link").stream()
        .flatMap(value -> LINK.matcher(value).results())
        .forEach(
            link -> {
              Map<String, String> parameters = new HashMap<>();
              PARAMETER
                  .matcher(link.group(2))
                  .results()
                  .forEach(
                      found ->
                          parameters.putIfAbsent(
                              found.group(1).toLowerCase(Locale.ROOT), found.group(2)));
              head.noteLink(
                  parameters.getOrDefault("rel", ""),
                  parameters.getOrDefault("hreflang", ""),
                  absolute(link.group(1)));
            });
  }

  /** The page's {@code <base>} does not apply to headers. */
  private String absolute(String reference) {
    return url.resolve(reference).map(WebUrl::toString).orElse("");
  }
}
