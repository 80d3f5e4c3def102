package lsg.store.schema;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import lsg.insight.diagram.Diagram;
import lsg.model.page.TextRows;
import lsg.model.page.Texts;
import org.neo4j.graphdb.Node;

/**
 * The form in which a nested subsite holds its own pages for the diagram. One property is read in a
 * fraction of the time that a node for each page takes.
 */
public final class StoredSectionPages {
  private static final String KEY = "lsgPages";

  /** A longer list would take much memory to encode. */
  private static final int MAX_PAGES = 100_000;

  private StoredSectionPages() {}

  public static void write(Node subsite, int[] pages, IntFunction<Diagram.Page> describe) {
    Nodes.set(
        subsite,
        KEY,
        pages.length > MAX_PAGES
            ? null
            : TextRows.encode(
                Arrays.stream(pages).mapToObj(describe).toList(),
                page ->
                    List.of(
                        page.url(),
                        page.title(),
                        Objects.toString(page.parent(), ""),
                        page.evidence(),
                        page.position())));
  }

  /** Reads the pages themselves for a subsite that is too large, or is in format 1. */
  public static List<Diagram.Page> read(Node subsite) {
    if (subsite.getProperty(KEY, null) instanceof byte[] stored) {
      return TextRows.decode(
          stored,
          row ->
              new Diagram.Page(
                  row.get(0),
                  row.get(1),
                  Texts.orNull(row.get(2)),
                  row.get(3),
                  Integer.parseInt(row.get(4))));
    }
    var parents = new ParentUrls();
    return Relation.IN_SUBSITE.into(subsite).stream().map(node -> page(node, parents)).toList();
  }

  private static Diagram.Page page(Node node, ParentUrls parents) {
    Map<String, Object> page = node.getProperties(Keys.URL, Keys.TITLE);
    Optional<ParentUrls.Parent> parent = parents.of(node);
    Map<String, Object> edge =
        parent.map(up -> up.edge().getProperties(Keys.EVIDENCE, Keys.POSITION)).orElse(Map.of());
    return new Diagram.Page(
        (String) requireNonNull(page.get(Keys.URL)),
        (String) requireNonNull(page.get(Keys.TITLE)),
        parent.map(ParentUrls.Parent::url).orElse(null),
        (String) edge.getOrDefault(Keys.EVIDENCE, ""),
        ((Number) edge.getOrDefault(Keys.POSITION, 0)).intValue());
  }
}
