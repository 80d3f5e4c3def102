package lsg.store;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import lsg.insight.blogs.Sign;
import lsg.model.page.Annotations;
import org.neo4j.graphdb.Node;

/** Reads and writes what the pages of sites and of surveys share: typed links and blog signs. */
final class PageMarks {

  private static final List<String> TYPES = List.of("types");

  private PageMarks() {}

  static Annotations annotations(Node page) {
    return Annotations.decode((byte[]) page.getProperty(Keys.ANNOTATIONS, null));
  }

  static boolean isBlog(Node page) {
    return page.hasProperty(Keys.BLOG);
  }

  /** Both properties are absent from a page that is not part of a blog. */
  static void markBlog(Batch batch, Node page, Set<Sign> evidence) {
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
  static List<Edge> references(long page, Annotations annotations, Function<String, Long> nodeOf) {
    return annotations.typesBy(nodeOf).entrySet().stream()
        .filter(target -> target.getKey() >= 0 && target.getKey() != page)
        .map(
            target ->
                new Edge(target.getKey(), TYPES, (Object) target.getValue().toArray(String[]::new)))
        .toList();
  }
}
