package lsg.store.questions;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import lsg.Refusal;
import lsg.detect.subsites.Method;
import lsg.detect.subsites.SubsiteRow;
import lsg.insight.diagram.Diagram;
import lsg.insight.diagram.DiagramBox;
import lsg.store.schema.Keys;
import lsg.store.schema.ParentUrls;
import lsg.store.schema.Relation;
import lsg.store.transactions.Database;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;

/** Reads what the site-map diagram is drawn from. */
public final class DiagramQueries {
  private DiagramQueries() {}

  /** The diagram of a subsite, or of the whole site for null. */
  public static List<DiagramBox> diagram(
      Database database, String site, @Nullable String subsite, Diagram.Extent extent) {
    var subsites = new SubsiteQueries(database);
    var parents = new ParentUrls();
    return database.ask(
        site,
        unused ->
            Diagram.of(
                within(subsites.subsites(site, Method.NESTED), subsite),
                id -> {
                  database.checkpoint().check();
                  return Relation.IN_SUBSITE.into(subsites.subsite(site, id)).stream()
                      .map(node -> page(node, parents))
                      .toList();
                },
                extent));
  }

  private static List<SubsiteRow> within(List<SubsiteRow> all, @Nullable String id) {
    if (id == null) {
      return all;
    }
    List<String> ids = all.stream().map(SubsiteRow::id).toList();
    int first = ids.indexOf(id);
    if (first < 0) {
      throw Refusal.unknown("subsite", id, ids);
    }
    SubsiteRow top = all.get(first);
    return all.stream()
        .skip(first)
        .takeWhile(row -> row.equals(top) || row.level() > top.level())
        .toList();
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
