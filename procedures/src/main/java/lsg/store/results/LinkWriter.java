package lsg.store.results;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import lsg.analysis.Analysis;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.Placement;
import lsg.detect.roles.Roles;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.page.Texts;
import lsg.store.schema.Keys;
import lsg.store.schema.Relation;
import lsg.store.transactions.Batch;
import lsg.store.transactions.Batches;
import lsg.store.transactions.Edge;

/**
 * Writes a site's blocks and links. They are most of the graph, and need no step after the ranks.
 */
final class LinkWriter {
  private static final List<String> LINK_KEYS =
      List.of("count", "template", Keys.VIA, Keys.POSITION, "text");

  private final StoredSite stored;
  private final Analysis analysis;
  private final EdgeDigests digests;
  private final BlockWriter blocks;
  private final IntGraph blocksOnPage;

  LinkWriter(StoredSite stored, Analysis analysis, EdgeDigests digests) {
    this.stored = stored;
    this.analysis = analysis;
    this.digests = digests;
    blocks = new BlockWriter(stored, analysis, digests);
    blocksOnPage = Placement.of(analysis.blocks(), block -> true, analysis.site().pageCount());
  }

  /**
   * Nodes come before relationships, because only those can meet a deadlock and be written again.
   */
  void write(Batches batches) {
    List<Block> all = analysis.blocks();
    stored.blocks().keepOnly(all.stream().map(Block::id), batches);
    batches.inParallel(all.size(), blocks::write);

    // A block goes with its first page, as both lead to much the same nodes.
    int pageCount = analysis.site().pageCount();
    IntGraph firstOn =
        IntGraph.of(all.size(), block -> new int[] {all.get(block).containers()[0]})
            .reversed(pageCount);
    batches.inParallel(
        pageCount,
        (batch, page) -> {
          connect(batch, page);
          for (int block : firstOn.successors(page)) {
            blocks.connect(batch, block);
          }
        });
  }

  private void connect(Batch batch, int page) {
    Map<Relation, List<Edge>> edges = new EnumMap<>(Relation.class);
    edges.put(Relation.LINKS_TO, links(page));
    edges.put(
        Relation.CONTAINS,
        Arrays.stream(blocksOnPage.successors(page))
            .mapToObj(block -> Edge.to(blocks.node(block)))
            .toList());
    edges.put(Relation.REFERS_TO, stored.references(page));
    digests.connect(batch, stored.node(page), edges);
  }

  private List<Edge> links(int page) {
    var counts = new Int2IntOpenHashMap();
    analysis.links().count(page, counts);
    Roles roles = analysis.roles();
    Int2IntMap best = roles == null ? new Int2IntOpenHashMap() : roles.ofLinks().bestLinks(page);
    int first = analysis.site().links().start(page);
    List<Edge> edges = new ArrayList<>();
    for (int target : IntSets.of(counts.keySet().toIntArray())) {
      int count = counts.get(target);
      int link = best.get(target);
      String text = analysis.site().texts().get(link);
      edges.add(
          roles == null
              ? new Edge(stored.node(target), LINK_KEYS, count, null, null, null, null)
              : new Edge(
                  stored.node(target),
                  LINK_KEYS,
                  count,
                  !roles.editorial().hasEdge(page, target),
                  roles.ofLinks().via(link).label(),
                  link - first,
                  Texts.orNull(text)));
    }
    return edges;
  }
}
