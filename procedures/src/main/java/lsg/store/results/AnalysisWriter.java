package lsg.store.results;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.HashMap;
import java.util.Map;
import lsg.analysis.Analysis;
import lsg.graph.IntGraph;
import lsg.store.schema.Keys;
import lsg.store.transactions.Batch;
import lsg.store.transactions.Batches;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;

/** Makes the graph match an analysis. What belongs to steps that did not run is removed. */
final class AnalysisWriter {
  private AnalysisWriter() {}

  /**
   * Nodes come before relationships, because only those can meet a deadlock and be written again.
   */
  static void write(StoredSite stored, Analysis analysis, EdgeDigests digests, Batches batches) {
    Map<String, Long> stale = new HashMap<>(stored.derivedNodes());
    analysis.blocks().forEach(block -> stale.remove(block.id()));
    analysis.subsites().forEach(subsite -> stale.remove(subsite.id()));
    batches.delete(new LongArrayList(stale.values()));

    var blocks = new BlockWriter(stored, analysis, digests);
    var subsites = new SubsiteWriter(stored, analysis.subsites(), blocks);
    var pages = new PageWriter(stored, analysis, blocks, subsites, digests);
    // Pages and blocks go together, as threads that all wrote pages would wait for the text index.
    int pageCount = analysis.site().pageCount();
    batches.inParallel(
        pageCount + analysis.blocks().size(),
        (batch, at) -> {
          if (at < pageCount) {
            pages.write(batch, at);
          } else {
            blocks.write(batch, at - pageCount);
          }
        });
    batches.inParallel(
        analysis.site().urls().internalCount() - pageCount,
        (batch, at) -> pages.writeRow(batch, pageCount + at));
    batches.inTurn(analysis.subsites().size(), subsites::write);

    // A block goes with its first page, as both lead to much the same nodes.
    IntGraph firstOn =
        IntGraph.of(
                analysis.blocks().size(),
                block -> new int[] {analysis.blocks().get(block).containers()[0]})
            .reversed(pageCount);
    batches.inParallel(
        pageCount,
        (batch, page) -> {
          pages.connect(batch, page);
          for (int block : firstOn.successors(page)) {
            blocks.connect(batch, block);
          }
        });

    batches.inTurn(analysis.subsites().size(), subsites::connect);
  }

  /** The node of a block or a subsite: the one from an earlier analysis, or a new one. */
  static Node derived(Batch batch, StoredSite stored, Label label, String id) {
    Long known = stored.derivedNodes().get(id);
    Node node = known == null ? batch.create(stored.name(), label) : batch.node(known);
    batch.set(node, Keys.ID, id);
    return node;
  }
}
