package lsg.model.page;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a page's head, and the headers that it was served with, declare. What is absent is empty.
 *
 * @param robots its directives for robots, such as {@code noindex}, in lower case
 * @param translations its {@code hreflang} links
 */
public record HeadFacts(
    String language, List<String> robots, String canonical, List<Translation> translations) {
  public static final HeadFacts NONE = new HeadFacts("", List.of(), "", List.of());

  /** The same page in a language. */
  public record Translation(String language, String target) {}

  public boolean isIndexable() {
    return !robots.contains("noindex") && !robots.contains("none");
  }

  /** The same with each reference replaced. One for which there is no URL is dropped. */
  public HeadFacts resolved(Function<String, Optional<String>> resolver) {
    return new HeadFacts(
        language,
        robots,
        canonical.isEmpty() ? "" : resolver.apply(canonical).orElse(""),
        translations.stream()
            .flatMap(
                each ->
                    resolver
                        .apply(each.target())
                        .map(url -> new Translation(each.language(), url))
                        .stream())
            .toList());
  }
}
