package lsg.store.questions;

import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lsg.detect.blocks.BlockKind;
import lsg.graph.Checkpoint;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.insight.overview.Layer;
import lsg.insight.overview.View;
import lsg.store.schema.Keys;
import lsg.store.schema.Labels;
import lsg.store.schema.Nodes;
import lsg.store.schema.Relation;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.ResourceIterable;

/**
 * One view of a subsite, read from the graph.
 *
 * @param parts its child subsites
 * @param items its pages, or the blocks on them
 */
record StoredLayer(List<Node> parts, List<Node> pages, List<Node> items, Layer layer) {
  static StoredLayer read(Node subsite, View view, Checkpoint checkpoint) {
    List<Node> parts = sorted(Relation.PART_OF.into(subsite), Keys.ID);
    Map<Node, Integer> partOf = new HashMap<>();
    Relation.IN_SUBSITE.into(subsite).forEach(page -> partOf.put(page, Layer.OWN));
    for (int part = 0; part < parts.size(); part++) {
      for (Node page : SubsiteQueries.pagesOf(parts.get(part), checkpoint)) {
        partOf.put(page, part);
      }
    }
    List<Node> pages = sorted(partOf.keySet(), Keys.URL);
    List<Node> items;
    IntGraph pointers;
    IntGraph residents;
    if (view == View.PAGES) {
      items = pages;
      pointers = edges(pages, Relation.LINKS_TO, pages, checkpoint).reversed(pages.size());
      residents = IntGraph.of(pages.size(), page -> new int[] {page});
    } else {
      items = blocksOn(pages, view, checkpoint);
      pointers = edges(items, Relation.TARGETS, pages, checkpoint).reversed(pages.size());
      residents = edges(pages, Relation.CONTAINS, items, checkpoint);
    }
    String rank = view == View.PAGES ? Keys.PAGE_RANK : Keys.BLOCK_RANK;
    var ranks = new Int2DoubleOpenHashMap();
    return new StoredLayer(
        parts,
        pages,
        items,
        new Layer(
            pages.stream().mapToInt(partOf::get).toArray(),
            items.stream()
                .mapToInt(item -> item.hasLabel(Labels.of(BlockKind.CONTENT)) ? 1 : 0)
                .toArray(),
            Comparator.comparingDouble(
                item ->
                    -ranks.computeIfAbsent(
                        (int) item, (int at) -> Nodes.number(items.get(at), rank))),
            pointers,
            residents));
  }

  private static List<Node> blocksOn(List<Node> pages, View view, Checkpoint checkpoint) {
    Set<Node> blocks = new HashSet<>();
    for (Node page : pages) {
      checkpoint.check();
      try (ResourceIterable<Relationship> edges =
          page.getRelationships(Direction.OUTGOING, Relation.CONTAINS)) {
        edges.forEach(edge -> blocks.add(edge.getEndNode()));
      }
    }
    blocks.removeIf(
        block ->
            !block.hasLabel(Labels.of(BlockKind.STRUCTURAL))
                && (view == View.MENUS || !block.hasLabel(Labels.of(BlockKind.CONTENT))));
    blocks.removeIf(block -> !block.hasLabel(Labels.LSG));
    return sorted(blocks, Keys.ID);
  }

  private static IntGraph edges(
      List<Node> from, Relation type, List<Node> to, Checkpoint checkpoint) {
    var places = new Long2IntOpenHashMap(to.size());
    places.defaultReturnValue(-1);
    to.forEach(node -> places.put(Nodes.id(node), places.size()));
    return IntGraph.of(
        from.size(),
        at -> {
          checkpoint.check();
          var ends = new IntArrayList();
          try (ResourceIterable<Relationship> edges =
              from.get(at).getRelationships(Direction.OUTGOING, type)) {
            edges.forEach(edge -> ends.add(places.get(Nodes.endId(edge))));
          }
          return IntSets.of(IntSets.filter(ends.toIntArray(), end -> end >= 0));
        });
  }

  private static List<Node> sorted(Collection<Node> nodes, String key) {
    return nodes.stream()
        .map(node -> Map.entry(Nodes.text(node, key), node))
        .sorted(Map.Entry.comparingByKey())
        .map(Map.Entry::getValue)
        .toList();
  }
}
