package lsg.store.results;

import lsg.analysis.Analysis;
import lsg.analysis.Inventories;
import lsg.detect.ranks.Ranks;
import lsg.detect.roles.Roles;
import lsg.graph.Distances;
import lsg.insight.inventory.Inventory;
import lsg.insight.inventory.PageRow;
import lsg.insight.search.SearchWords;
import lsg.store.schema.Keys;
import lsg.store.schema.PageNode;
import lsg.store.schema.StoredInventory;
import lsg.store.transactions.Batch;
import lsg.store.transactions.Batches;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;

/** Writes the properties that an analysis gives each page, and each resource on the site. */
final class PageWriter {
  private final StoredSite stored;
  private final Analysis analysis;
  private final @Nullable SearchWords words;
  private final @Nullable Inventory inventory;

  PageWriter(StoredSite stored, Analysis analysis) {
    this.stored = stored;
    this.analysis = analysis;
    Roles roles = analysis.roles();
    words = roles == null ? null : new SearchWords(analysis.site(), roles);
    inventory = analysis.tree() == null ? null : Inventories.of(analysis);
  }

  void write(Batches batches) {
    int pages = analysis.site().pageCount();
    batches.inParallel(pages, this::writePage);
    batches.inParallel(
        analysis.site().urls().internalCount() - pages, (batch, at) -> writeRow(batch, pages + at));
  }

  private void writePage(Batch batch, int page) {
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
  private @Nullable PageRow writeRow(Batch batch, int url) {
    Node node = batch.node(stored.node(url));
    PageRow row = inventory == null ? null : inventory.row(url);
    StoredInventory.PROPERTIES.forEach(
        each -> batch.set(node, each.getKey(), row == null ? null : each.getValue().apply(row)));
    return row;
  }
}
