package lsg.store.results;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import lsg.insight.blogs.Sign;
import lsg.model.page.Anchor;
import lsg.model.page.Annotations;
import lsg.model.page.PageContent;
import lsg.store.schema.Keys;
import lsg.store.transactions.Batch;
import lsg.store.transactions.Edge;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;

/** Reads and writes what the pages of sites and of surveys share: typed links and blog signs. */
public final class PageMarks {

  private static final List<String> KEYS = List.of("types", "languages");

  private PageMarks() {}

  public static Annotations annotations(Node page) {
    return Annotations.decode((byte[]) page.getProperty(Keys.ANNOTATIONS, null));
  }

  public static boolean isBlog(Node page) {
    return page.hasProperty(Keys.BLOG);
  }

  /** Both properties are absent from a page that is not part of a blog. */
  public static void markBlog(Batch batch, Node page, Set<Sign> evidence) {
    batch.set(page, Keys.BLOG, evidence.isEmpty() ? null : Boolean.TRUE);
    batch.set(
        page,
        Keys.BLOG_SIGNS,
        evidence.isEmpty() ? null : evidence.stream().map(Sign::label).toArray(String[]::new));
  }

  /**
   * The edges from a page to the targets of its typed links. A URL without a node gives a negative
   * id.
   */
  public static List<Edge> references(
      long page, Annotations annotations, Function<String, Long> nodeOf) {
    return references(page, annotations, Map.of(), nodeOf);
  }

  /** The same with the languages that {@code hreflang} gives their targets. */
  static List<Edge> references(long page, PageContent content, Function<String, Long> nodeOf) {
    Map<Long, Set<String>> languages = new HashMap<>();
    BiConsumer<String, String> note =
        (url, language) ->
            languages.computeIfAbsent(nodeOf.apply(url), unused -> new TreeSet<>()).add(language);
    content
        .facts()
        .head()
        .translations()
        .forEach(each -> note.accept(each.target(), each.language()));
    for (Anchor anchor : content.outline().anchors()) {
      if (!anchor.language().isEmpty()) {
        note.accept(content.targets().get(anchor.target()), anchor.language());
      }
    }
    return references(page, content.annotations(), languages, nodeOf);
  }

  private static List<Edge> references(
      long page,
      Annotations annotations,
      Map<Long, Set<String>> languages,
      Function<String, Long> nodeOf) {
    return annotations.typesBy(nodeOf).entrySet().stream()
        .filter(target -> target.getKey() >= 0 && target.getKey() != page)
        .map(
            target ->
                new Edge(
                    target.getKey(),
                    KEYS,
                    array(target.getValue()),
                    array(languages.get(target.getKey()))))
        .toList();
  }

  private static String @Nullable [] array(@Nullable Set<String> texts) {
    return texts == null ? null : texts.toArray(String[]::new);
  }
}
