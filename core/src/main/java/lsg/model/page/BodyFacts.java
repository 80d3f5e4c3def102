package lsg.model.page;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a page's elements and text show of its kind. What is absent is empty.
 *
 * @param heading its first {@code h1} with text, outside the page's header and navigation if there
 *     is one
 * @param types the types in its JSON-LD, and its {@code og:type} as in {@code og:article}, in lower
 *     case
 * @param trail the breadcrumb that its JSON-LD states, from the top
 * @param words how many words its own text has: that outside links, navigation, header, footer and
 *     sidebars
 * @param text the set of each three words in a row of its own text
 * @param template the set of its elements' tags and classes
 */
public record BodyFacts(
    String heading,
    List<String> types,
    List<String> trail,
    int words,
    Sketch text,
    Sketch template) {
  /** Among the types of a page that asks for a password. */
  public static final String PASSWORD_FORM = "lsg:password";

  public static final BodyFacts NONE =
      new BodyFacts("", List.of(), List.of(), 0, Sketch.EMPTY, Sketch.EMPTY);

  /** The same with each reference replaced. One for which there is no URL is dropped. */
  public BodyFacts resolved(Function<String, Optional<String>> resolver) {
    return new BodyFacts(
        heading,
        types,
        trail.stream().flatMap(step -> resolver.apply(step).stream()).toList(),
        words,
        text,
        template);
  }
}
