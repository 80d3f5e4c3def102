package lsg.store.results;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import lsg.analysis.Analysis;
import lsg.analysis.Inventories;
import lsg.detect.blocks.Placement;
import lsg.detect.ranks.Ranks;
import lsg.detect.roles.Roles;
import lsg.graph.Distances;
import lsg.graph.IntGraph;
import lsg.insight.inventory.Inventory;
import lsg.insight.inventory.PageRow;
import lsg.insight.search.SearchWords;
import lsg.model.page.Texts;
import lsg.store.schema.Keys;
import lsg.store.schema.PageNode;
import lsg.store.schema.Relation;
import lsg.store.schema.StoredInventory;
import lsg.store.transactions.Batch;
import lsg.store.transactions.Edge;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;

/** Writes what an analysis says of each page, and the relationships that leave it. */
final class PageWriter {
  private static final List<String> LINK_KEYS =
      List.of("count", "template", Keys.VIA, Keys.POSITION, "text");

  private final StoredSite stored;
  private final Analysis analysis;
  private final BlockWriter blocks;
  private final PagePlaces places;
  private final IntGraph blocksOnPage;

  private final EdgeDigests digests;
  private final @Nullable SearchWords words;

  private final @Nullable Inventory inventory;

  PageWriter(
      StoredSite stored,
      Analysis analysis,
      BlockWriter blocks,
      PagePlaces places,
      EdgeDigests digests) {
    this.analysis = analysis;
    this.blocks = blocks;
    this.places = places;
    this.stored = stored;
    this.digests = digests;
    Roles roles = analysis.roles();
    words = roles == null ? null : new SearchWords(analysis.site(), roles);
    inventory = analysis.tree() == null ? null : Inventories.of(analysis);
    int count = analysis.site().pageCount();
    blocksOnPage = Placement.of(analysis.blocks(), block -> true, count);
  }

  void write(Batch batch, int page) {
    Node node = batch.node(stored.node(page));
    Roles roles = analysis.roles();
    batch.set(
        node,
        Keys.BLOCKS,
        roles == null
            ? null
            : PageNode.encodeBlocks(analysis.site().linksOn(page), roles.ofLinks()));
    batch.set(node, Keys.WORDS, words == null ? null : words.of(stored.name(), page));
    PageMarks.markBlog(batch, node, analysis.loaded().blogs().evidence(page));
    PageRow row = writeRow(batch, page);
    batch.set(node, Keys.KIND, row == null ? null : row.kind());
    Ranks ranks = analysis.ranks();
    int depth = ranks == null ? Distances.UNREACHED : ranks.depths()[page];
    batch.set(node, Keys.DEPTH, depth == Distances.UNREACHED ? null : depth);
    batch.set(node, Keys.PAGE_RANK, ranks == null ? null : ranks.pageRanks()[page]);
    batch.set(node, Keys.EDITORIAL_RANK, ranks == null ? null : ranks.editorialRanks()[page]);
    batch.set(node, Keys.BEST_BLOCK_RANK, ranks == null ? null : ranks.bestBlockRanks()[page]);
  }

  /** Stores and returns the inventory's row for a page, or for a resource on the site. */
  @Nullable PageRow writeRow(Batch batch, int url) {
    Node node = batch.node(stored.node(url));
    PageRow row = inventory == null ? null : inventory.row(url);
    StoredInventory.PROPERTIES.forEach(
        each -> batch.set(node, each.getKey(), row == null ? null : each.getValue().apply(row)));
    return row;
  }

  void connect(Batch batch, int page) {
    Map<Relation, List<Edge>> edges = places.edges(page, stored);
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
    IntGraph links = analysis.links().all();
    Roles roles = analysis.roles();
    Int2IntMap best = roles == null ? new Int2IntOpenHashMap() : roles.ofLinks().bestLinks(page);
    int first = analysis.site().links().start(page);
    List<Edge> edges = new ArrayList<>();
    for (int edge = links.start(page); edge < links.end(page); edge++) {
      int target = links.target(edge);
      int count = analysis.links().count(edge);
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
