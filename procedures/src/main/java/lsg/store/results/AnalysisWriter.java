package lsg.store.results;

import java.util.Arrays;
import lsg.analysis.Analysis;
import lsg.graph.IntGraph;
import lsg.store.schema.Keys;
import lsg.store.transactions.Batches;

/** Makes the graph match an analysis. What belongs to steps that did not run is removed. */
final class AnalysisWriter {
  private AnalysisWriter() {}

  /**
   * Nodes come before relationships, because only those can meet a deadlock and be written again.
   */
  static void write(SiteResults results, EdgeDigests digests, Batches batches) {
    StoredSite stored = results.stored();
    Analysis analysis = results.analysis();
    batches.delete(stored.keepOnly(analysis));

    var blocks = new BlockWriter(stored, analysis, digests);
    var subsites = new SubsiteWriter(stored, analysis);
    var pages = new PageWriter(stored, analysis, blocks, results.places(), digests);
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

  /**
   * The same for a graph that has the analysis but for its subsites and the places of some pages.
   */
  static void writeMap(SiteResults results, int[] changed, EdgeDigests digests, Batches batches) {
    StoredSite stored = results.stored();
    Analysis analysis = results.analysis();
    PagePlaces places = results.places();
    batches.delete(stored.keepOnly(analysis));
    var subsites = new SubsiteWriter(stored, analysis);
    batches.inTurn(analysis.subsites().size(), subsites::write);
    batches.inTurn(analysis.subsites().size(), subsites::connect);
    batches.inParallel(
        changed.length,
        (batch, at) -> {
          long node = stored.node(changed[at]);
          batch.set(batch.node(node), Keys.SECTION, places.section(changed[at]));
          places
              .edges(changed[at], stored)
              .forEach((type, edges) -> batch.connect(node, type, edges));
        });
    digests.keepAllBut(Arrays.stream(changed).mapToLong(stored::node));
  }
}
