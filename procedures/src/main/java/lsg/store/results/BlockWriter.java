package lsg.store.results;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import lsg.analysis.Analysis;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.BlockGraph;
import lsg.detect.blocks.BlockKind;
import lsg.detect.blocks.Classified;
import lsg.detect.ranks.Ranks;
import lsg.detect.roles.Roles;
import lsg.model.site.Site;
import lsg.store.schema.Keys;
import lsg.store.schema.Labels;
import lsg.store.schema.Nodes;
import lsg.store.schema.Relation;
import lsg.store.transactions.Batch;
import lsg.store.transactions.Edge;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;

/** Writes the blocks of an analysis, and the relationships that leave them. */
final class BlockWriter {
  private static final List<String> TARGET_KEYS = List.of(Keys.POSITION, "text");
  private static final List<String> WEIGHT_KEYS = List.of("weight");

  private final StoredSite stored;
  private final Analysis analysis;
  private final EdgeDigests digests;
  private final Site site;
  private final long[] nodes;
  private final @Nullable BlockGraph menus;

  BlockWriter(StoredSite stored, Analysis analysis, EdgeDigests digests) {
    this.digests = digests;
    this.stored = stored;
    this.analysis = analysis;
    site = analysis.site();
    nodes = new long[analysis.blocks().size()];
    Classified classified = analysis.classified();
    menus = classified == null ? null : BlockGraph.ofStructural(classified);
  }

  /** The node of a block that has been written. */
  long node(int block) {
    return nodes[block];
  }

  void write(Batch batch, int index) {
    Block block = analysis.blocks().get(index);
    Node node = stored.blocks().put(batch, block.id());
    nodes[index] = Nodes.id(node);
    Classified classified = analysis.classified();
    for (BlockKind kind : BlockKind.values()) {
      batch.label(
          node, Labels.of(kind), classified != null && classified.kinds().get(index) == kind);
    }
    String[] paths =
        Arrays.stream(block.paths()).mapToObj(site.paths()::get).toArray(String[]::new);
    batch.set(node, Keys.NAME, block.name(site));
    batch.set(node, Keys.DOM_PATH, paths.length > 0 ? paths[0] : null);
    batch.set(
        node,
        "otherDomPaths",
        paths.length > 1 ? Arrays.copyOfRange(paths, 1, paths.length) : null);
    batch.set(node, Keys.REACH, (double) block.targetPages().length / site.pageCount());
    batch.set(node, Keys.SPREAD, (double) block.containers().length / site.pageCount());
    Roles roles = analysis.roles();
    batch.set(node, Keys.ROLE, roles == null ? null : roles.ofBlocks().get(index).label());
    Ranks ranks = analysis.ranks();
    batch.set(node, Keys.BLOCK_RANK, ranks == null ? null : ranks.blockRank().ranks()[index]);
    batch.set(node, "blockPageRank", ranks == null ? null : ranks.blockPageRanks()[index]);
  }

  void connect(Batch batch, int block) {
    List<Edge> targets = new ArrayList<>();
    for (Block.Item item : analysis.blocks().get(block).items(site)) {
      targets.add(new Edge(stored.node(item.target()), TARGET_KEYS, targets.size(), item.text()));
    }

    List<BlockGraph.Edge> leads = menus == null ? List.of() : menus.edgesFrom(block);
    Map<Relation, List<Edge>> edges = new EnumMap<>(Relation.class);
    edges.put(Relation.TARGETS, targets);
    edges.put(
        Relation.LEADS_TO,
        leads.stream()
            .map(edge -> new Edge(nodes[edge.target()], WEIGHT_KEYS, edge.weight()))
            .toList());
    digests.connect(batch, nodes[block], edges);
  }
}
