package lsg.store.questions;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import lsg.Refusal;
import lsg.detect.blocks.BlockKind;
import lsg.graph.Checkpoint;
import lsg.insight.overview.Bundles;
import lsg.insight.overview.Grouping;
import lsg.insight.overview.View;
import lsg.store.schema.Keys;
import lsg.store.schema.Labels;
import lsg.store.schema.Nodes;
import lsg.store.transactions.Database;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;

/** Answers with a graph that is small enough to draw. */
public final class OverviewQueries {
  public record Picture(List<Map<String, Object>> nodes, List<Map<String, Object>> edges) {}

  /** How many links to list for each edge; if {@code edge} is not null, for that one alone. */
  public record Detail(int links, @Nullable String edge) {}

  private final StoredLayer stored;
  private final Grouping grouping;
  private final View view;

  private OverviewQueries(StoredLayer stored, View view, List<String> parts) {
    this.stored = stored;
    this.view = view;
    List<String> ids = stored.parts().stream().map(OverviewQueries::id).toList();
    for (String part : parts) {
      if (!ids.contains(part)) {
        throw Refusal.unknown("child subsite", part, ids);
      }
    }
    grouping = Grouping.of(stored.layer(), parts.stream().map(ids::indexOf).toList());
  }

  /**
   * The picture of a subsite, or of the whole site if {@code id} is null. Its children that {@code
   * parts} names get a node each.
   */
  public static Picture overview(
      Database database,
      String site,
      @Nullable String id,
      View view,
      List<String> parts,
      Detail detail) {
    return database.ask(
        site,
        unused -> {
          var subsites = new SubsiteQueries(database);
          Node subsite = id == null ? subsites.root(site) : subsites.subsite(site, id);
          return new OverviewQueries(
                  StoredLayer.read(subsite, view, database.checkpoint()), view, parts)
              .picture(detail, database.checkpoint());
        });
  }

  private Picture picture(Detail detail, Checkpoint checkpoint) {
    int[] sizes = grouping.sizes();
    int[][] wanted = new int[sizes.length][sizes.length];
    for (int source = 0; source < sizes.length; source++) {
      for (int target = 0; target < sizes.length; target++) {
        boolean chosen = detail.edge() == null || detail.edge().equals(edgeId(source, target));
        wanted[source][target] = chosen ? detail.links() : 0;
      }
    }
    return new Picture(
        IntStream.range(0, sizes.length)
            .mapToObj(group -> node(grouping.groups().get(group), sizes[group]))
            .toList(),
        Bundles.of(stored.layer(), grouping, (source, target) -> wanted[source][target], checkpoint)
            .stream()
            .map(this::edge)
            .toList());
  }

  private Map<String, Object> node(Grouping.Group group, int size) {
    Node subject =
        switch (group.type()) {
          case ITEM -> stored.items().get(group.subject());
          case SUBSITE -> stored.parts().get(group.subject());
          case REST, OTHERS -> null;
        };
    return Map.of(
        "type", group.type().label(),
        "kind",
            view == View.PAGES
                ? "page"
                : (group.kind() == 0 ? BlockKind.STRUCTURAL : BlockKind.CONTENT).label(),
        "id", subject == null ? "" : id(subject),
        "name", subject == null ? "" : name(subject),
        "size", size);
  }

  private Map<String, Object> edge(Bundles.Bundle bundle) {
    return Map.of(
        "id", edgeId(bundle.source(), bundle.target()),
        "source", bundle.source(),
        "target", bundle.target(),
        "weight", bundle.weight(),
        "links", bundle.routes().stream().map(this::link).toList());
  }

  private Map<String, Object> link(Bundles.Route route) {
    Node from = stored.items().get(route.from());
    Node to = stored.items().get(route.to());
    return view == View.PAGES
        ? Map.of("from", id(from), "page", id(to))
        : Map.of("from", name(from), "page", id(stored.pages().get(route.page())), "to", name(to));
  }

  private static String edgeId(int source, int target) {
    return source + "-" + target;
  }

  private static String id(Node node) {
    return Nodes.text(node, node.hasLabel(Labels.PAGE) ? Keys.URL : Keys.ID);
  }

  private static String name(Node node) {
    return Nodes.text(node, node.hasLabel(Labels.PAGE) ? Keys.TITLE : Keys.NAME);
  }
}
