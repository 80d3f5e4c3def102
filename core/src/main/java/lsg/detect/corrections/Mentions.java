package lsg.detect.corrections;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.detect.subsites.SectionPaths;
import lsg.model.site.PageNames;
import lsg.model.site.Site;
import lsg.model.site.Urls;

/**
 * Finds the node of a {@link Draft} that some words mean, and gives the words that will find it
 * again after the next import. A page is its path from the site's base, as in {@code /team.html}. A
 * section without a page of its own is its label and its entry, as in {@code [About]/team.html};
 * either part is enough to find it. Users may also give a URL, or a section's name, path or id.
 */
final class Mentions {
  /** A node, and how to find it next time. */
  record Found(int node, Mention mention) {}

  private static final String TOP = "/";
  private static final int MAX_LISTED = 5;
  private static final int SEVERAL = -1;
  private static final Pattern LABELLED = Pattern.compile("\\[(.*?)]((?:/|https?://).*)");
  private static final Pattern ADDRESS = Pattern.compile("(?i)/|https?://");

  private final Urls urls;
  private final List<String> titles;
  private final Map<String, Integer> pagesByTitle = new HashMap<>();
  private final Draft draft;
  private final PageNames<Integer> names;

  Mentions(Site site, Draft draft) {
    urls = site.urls();
    titles = site.titles();
    IntStream.range(0, site.pageCount())
        .forEach(page -> pagesByTitle.merge(titles.get(page), page, (one, other) -> SEVERAL));
    this.draft = draft;
    names = urls.names();
  }

  /** Reads what a user has just said. {@code ids} gives the nodes of the present subsites. */
  Found entered(String text, boolean section, Map<String, Integer> ids) {
    int node =
        Optional.ofNullable(ids.get(text))
            .or(() -> read(text, section, true))
            .orElseThrow(() -> unknown(text));
    if (section && !draft.isSection(node)) {
      int around = draft.sectionOf(node);
      throw new Refusal(
          "'%s' heads no section. It is in '%s', whose entry is %s; 'split' would make it a section."
              .formatted(text, draft.name(around), path(draft.entry(around))));
    }
    return found(node, textOf(node));
  }

  /** Reads what was said of an earlier state of the site. */
  Found recalled(Mention mention, boolean section) {
    Optional<Integer> node = read(mention.text(), section, false);
    if (node.isPresent()) {
      return found(node.get(), mention.text());
    }
    Matcher labelled = LABELLED.matcher(mention.text());
    String label = labelled.matches() ? "[" + labelled.group(1) + "]" : "";
    return Optional.of(mention.lastUrl())
        .filter(url -> !url.isEmpty())
        .flatMap(url -> read(label + url, section, false))
        .or(
            () ->
                titled(mention.lastTitle())
                    .flatMap(page -> read(label + urls.url(page), section, false)))
        .map(last -> found(last, textOf(last)))
        .orElseThrow(
            () -> new Refusal("The site has no page or section '" + mention.text() + "'."));
  }

  private Found found(int node, String text) {
    int page = draft.entry(node);
    String title = titles.get(page);
    return new Found(
        node, new Mention(text, urls.url(page), titled(title).isPresent() ? title : ""));
  }

  /** The one page with a title. */
  private Optional<Integer> titled(String title) {
    return Optional.ofNullable(pagesByTitle.get(title))
        .filter(page -> page != SEVERAL && !title.isEmpty());
  }

  private String textOf(int node) {
    if (node == draft.root() && page(TOP, true).orElse(node) == node) {
      return TOP;
    }
    return (draft.isPage(node) ? "" : "[" + draft.foundName(node) + "]") + path(draft.entry(node));
  }

  private String path(int page) {
    String relative = urls.relative(page);
    return ADDRESS.matcher(relative).lookingAt() ? urls.url(page) : TOP + relative;
  }

  private Optional<Integer> read(String text, boolean section, boolean fresh) {
    Matcher labelled = LABELLED.matcher(text);
    if (labelled.matches()) {
      return label(labelled.group(1), page(labelled.group(2), fresh));
    }
    int[] named = ADDRESS.matcher(text).lookingAt() ? IntArrays.EMPTY_ARRAY : sectionsNamed(text);
    if (named.length > 1) {
      throw new Refusal(
          "%d sections are called '%s'. Name one by its entry: %s."
              .formatted(
                  named.length,
                  text,
                  Arrays.stream(named)
                      .limit(MAX_LISTED)
                      .mapToObj(this::textOf)
                      .collect(Collectors.joining(", "))));
    }
    if (named.length == 1) {
      return Optional.of(named[0]);
    }
    return page(text, fresh)
        // A page that headed a section when it was corrected is still meant while it has pages.
        .map(
            page ->
                section && !draft.isSection(page) && (fresh || !draft.hasPagesBelow(page))
                    ? enteredBy(page).orElse(page)
                    : page)
        .or(() -> text.equals(TOP) ? Optional.of(draft.root()) : Optional.empty());
  }

  /** Many sites redirect what they have removed to their home page, which is no successor. */
  private Optional<Integer> page(String name, boolean fresh) {
    return names
        .find(name)
        .filter(
            url ->
                fresh
                    || name.equals(TOP)
                    || url == draft.root()
                    || urls.destination(url) != draft.root())
        .map(urls::destination);
  }

  /** The innermost section without a page of its own that has a page for its entry. */
  private Optional<Integer> enteredBy(int page) {
    return draft
        .upFrom(page)
        .filter(node -> !draft.isPage(node) && draft.isSection(node) && draft.entry(node) == page)
        .boxed()
        .findFirst();
  }

  private Optional<Integer> label(String label, Optional<Integer> entry) {
    List<Integer> namesakes =
        draft
            .labelled()
            .filter(node -> draft.foundName(node).equalsIgnoreCase(label))
            .boxed()
            .toList();
    return entry
        .flatMap(
            page ->
                draft
                    .upFrom(page)
                    .boxed()
                    .filter(namesakes::contains)
                    .min(Comparator.comparing(draft::isPage)))
        .or(() -> namesakes.size() == 1 ? Optional.of(namesakes.get(0)) : Optional.empty())
        .or(
            () ->
                entry
                    .flatMap(this::enteredBy)
                    .filter(node -> node != draft.root() || draft.foundName(node).equals(label)));
  }

  /** The sections whose paths end in some names. */
  private int[] sectionsNamed(String text) {
    List<String> steps = List.of(text.split(SectionPaths.SEPARATOR, -1));
    return draft
        .sections()
        .filter(node -> draft.name(node).equalsIgnoreCase(text) || endsIn(node, steps))
        .toArray();
  }

  private boolean endsIn(int node, List<String> steps) {
    Iterator<Integer> above = draft.upFrom(node).filter(draft::isSection).iterator();
    for (int at = steps.size() - 1; at >= 0; at--) {
      if (!above.hasNext() || !draft.name(above.next()).equalsIgnoreCase(steps.get(at).strip())) {
        return false;
      }
    }
    return true;
  }

  private Refusal unknown(String text) {
    Stream<String> pages =
        IntStream.range(0, urls.pageCount())
            .mapToObj(text.contains("://") ? urls::url : this::path);
    return Refusal.unknown(
        "page or section",
        text,
        Stream.concat(pages, draft.sections().mapToObj(draft::name)).distinct().toList());
  }
}
