package lsg.store;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import lsg.analysis.Analysis;
import lsg.blocks.Block;
import lsg.blocks.BlockGraph;
import lsg.blocks.Classified;
import lsg.blocks.Kind;
import lsg.blocks.Placement;
import lsg.graph.Distances;
import lsg.graph.IntGraph;
import lsg.page.Texts;
import lsg.ranks.Ranks;
import lsg.site.Site;
import lsg.subsites.Subsite;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;

/** Makes the graph match an analysis. What belongs to steps that did not run is removed. */
final class AnalysisWriter {
  private static final List<String> LINK_KEYS = List.of("count");
  private static final List<String> TARGET_KEYS = List.of("position", "text");
  private static final List<String> WEIGHT_KEYS = List.of("weight");
  private static final int NAME_LENGTH = 80;

  private final StoredSite stored;
  private final Analysis analysis;
  private final Site site;
  private final Batches batches;
  private final long[] blockNodes;
  private final Map<String, Long> subsiteNodes = new ConcurrentHashMap<>();

  AnalysisWriter(StoredSite stored, Analysis analysis, Batches batches) {
    this.stored = stored;
    this.analysis = analysis;
    this.batches = batches;
    site = analysis.site();
    blockNodes = new long[analysis.blocks().size()];
  }

  void write() {
    List<Block> blocks = analysis.blocks();
    List<Subsite> subsites = analysis.subsites();
    Map<String, Long> stale = new HashMap<>(stored.derivedNodes());
    blocks.forEach(block -> stale.remove(block.id()));
    subsites.forEach(subsite -> stale.remove(subsite.id()));
    batches.delete(new LongArrayList(stale.values()));

    batches.inParallel(blocks.size(), this::writeBlock);
    batches.inTurn(subsites.size(), (batch, at) -> writeSubsite(batch, subsites.get(at)));
    batches.inParallel(site.pageCount(), this::writePage);

    IntGraph blocksOnPage = Placement.of(blocks, block -> true, site.pageCount());
    IntGraph subsitesOfPage =
        IntGraph.of(subsites.size(), at -> subsites.get(at).pages()).reversed(site.pageCount());
    batches.inParallel(
        site.pageCount(),
        (batch, page) -> {
          long node = stored.urlNodes()[page];
          batch.connect(node, Relation.LINKS_TO, links(page));
          batch.connect(
              node,
              Relation.CONTAINS,
              edges(blocksOnPage, page, block -> Edge.to(blockNodes[block])));
          batch.connect(
              node,
              Relation.IN_SUBSITE,
              edges(subsitesOfPage, page, at -> toSubsite(subsites.get(at).id())));
        });
    Classified classified = analysis.classified();
    BlockGraph menus = classified == null ? null : BlockGraph.ofStructural(classified);
    batches.inParallel(blocks.size(), (batch, block) -> connectBlock(batch, block, menus));
    batches.inTurn(subsites.size(), (batch, at) -> connectSubsite(batch, subsites.get(at)));
  }

  private Node derivedNode(Batch batch, Label label, String id) {
    Long known = stored.derivedNodes().get(id);
    Node node = known == null ? batch.create(stored.name(), label) : batch.node(known);
    batch.set(node, Keys.ID, id);
    return node;
  }

  private void writeBlock(Batch batch, int index) {
    Block block = analysis.blocks().get(index);
    Node node = derivedNode(batch, Labels.BLOCK, block.id());
    blockNodes[index] = Nodes.id(node);
    Classified classified = analysis.classified();
    for (Kind kind : Kind.values()) {
      batch.label(
          node, Labels.of(kind), classified != null && classified.kinds().get(index) == kind);
    }
    String[] paths =
        Arrays.stream(block.paths()).mapToObj(site.paths()::get).toArray(String[]::new);
    batch.set(node, Keys.NAME, name(block));
    batch.set(node, Keys.DOM_PATH, paths.length > 0 ? paths[0] : null);
    batch.set(
        node,
        "otherDomPaths",
        paths.length > 1 ? Arrays.copyOfRange(paths, 1, paths.length) : null);
    batch.set(node, "inPage", block.form() == Block.Form.IN_PAGE);
    batch.set(node, Keys.REACH, (double) block.targetPages().length / site.pageCount());
    batch.set(node, Keys.SPREAD, (double) block.containers().length / site.pageCount());
    Ranks ranks = analysis.ranks();
    batch.set(node, Keys.BLOCK_RANK, ranks == null ? null : ranks.blockRank().ranks()[index]);
    batch.set(node, "blockPageRank", ranks == null ? null : ranks.blockPageRanks()[index]);
  }

  /** The first anchor texts, as a caption. */
  private String name(Block block) {
    var name = new StringJoiner(" | ");
    for (Block.Item item : block.items(site)) {
      if (!item.text().isEmpty() && name.length() <= NAME_LENGTH) {
        name.add(item.text());
      }
    }
    return Texts.shorten(name.toString(), NAME_LENGTH);
  }

  private void connectBlock(Batch batch, int block, @Nullable BlockGraph menus) {
    List<Edge> targets = new ArrayList<>();
    for (Block.Item item : analysis.blocks().get(block).items(site)) {
      targets.add(
          new Edge(stored.urlNodes()[item.target()], TARGET_KEYS, targets.size(), item.text()));
    }
    batch.connect(blockNodes[block], Relation.TARGETS, targets);
    List<BlockGraph.Edge> leads = menus == null ? List.of() : menus.edgesFrom(block);
    batch.connect(
        blockNodes[block],
        Relation.LEADS_TO,
        leads.stream()
            .map(edge -> new Edge(blockNodes[edge.target()], WEIGHT_KEYS, edge.weight()))
            .toList());
  }

  private void writePage(Batch batch, int page) {
    Node node = batch.node(stored.urlNodes()[page]);
    Ranks ranks = analysis.ranks();
    int depth = ranks == null ? Distances.UNREACHED : ranks.depths()[page];
    batch.set(node, Keys.DEPTH, depth == Distances.UNREACHED ? null : depth);
    batch.set(node, Keys.PAGE_RANK, ranks == null ? null : ranks.pageRanks()[page]);
    batch.set(node, Keys.BEST_BLOCK_RANK, ranks == null ? null : ranks.bestBlockRanks()[page]);
  }

  private List<Edge> links(int page) {
    IntGraph links = analysis.links().all();
    return IntStream.range(links.start(page), links.end(page))
        .mapToObj(
            edge ->
                new Edge(
                    stored.urlNodes()[links.target(edge)], LINK_KEYS, analysis.links().count(edge)))
        .toList();
  }

  private void writeSubsite(Batch batch, Subsite subsite) {
    Node node = derivedNode(batch, Labels.SUBSITE, subsite.id());
    subsiteNodes.put(subsite.id(), Nodes.id(node));
    batch.set(node, Keys.METHOD, subsite.method().label());
    batch.set(node, Keys.NAME, subsite.name());
    batch.set(node, Keys.SIZE, subsite.size());
    batch.set(node, Keys.EPR, subsite.epr());
  }

  private void connectSubsite(Batch batch, Subsite subsite) {
    long node = toSubsite(subsite.id()).end();
    String parent = subsite.parent();
    batch.connect(node, Relation.ENTRY, List.of(Edge.to(stored.urlNodes()[subsite.entry()])));
    batch.connect(node, Relation.PART_OF, parent == null ? List.of() : List.of(toSubsite(parent)));
  }

  private Edge toSubsite(String id) {
    return Edge.to(requireNonNull(subsiteNodes.get(id)));
  }

  private static List<Edge> edges(IntGraph graph, int node, IntFunction<Edge> edgeTo) {
    return Arrays.stream(graph.successors(node)).mapToObj(edgeTo).toList();
  }
}
