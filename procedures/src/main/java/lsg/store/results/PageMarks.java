package lsg.store.results;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import lsg.insight.blogs.Sign;
import lsg.model.page.Annotations;
import lsg.store.schema.Keys;
import lsg.store.transactions.Batch;
import lsg.store.transactions.Edge;
import org.neo4j.graphdb.Node;

/** Reads and writes what the pages of sites and of surveys share: typed links and blog signs. */
public final class PageMarks {

  private static final List<String> TYPES = List.of("types");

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
    return annotations.typesBy(nodeOf).entrySet().stream()
        .filter(target -> target.getKey() >= 0 && target.getKey() != page)
        .map(
            target ->
                new Edge(target.getKey(), TYPES, (Object) target.getValue().toArray(String[]::new)))
        .toList();
  }
}
