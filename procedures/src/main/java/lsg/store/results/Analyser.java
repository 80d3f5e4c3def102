package lsg.store.results;

import java.util.Map;
import lsg.analysis.Abandonable;
import lsg.analysis.Analysis;
import lsg.analysis.AnalysisSummary;
import lsg.analysis.LoadedSite;
import lsg.analysis.Settings;
import lsg.analysis.Step;
import lsg.analysis.Timings;
import lsg.store.schema.SiteNode;
import lsg.store.schema.StoredMenus;
import lsg.store.schema.StoredReports;
import lsg.store.transactions.Batches;
import lsg.store.transactions.Database;
import lsg.store.transactions.HeapBudget;
import org.jspecify.annotations.Nullable;

/** Runs steps of the analysis on a stored site. */
public final class Analyser {

  private Analyser() {}

  /**
   * Steps before {@code first} are worked out again from their stored settings, which takes less
   * than reading their results back. The site is untouched until everything has been computed.
   */
  public static AnalysisSummary run(
      Database database, String name, Step first, Step last, @Nullable Map<String, Object> config) {

    try (var heap = new HeapBudget(database.checkpoint())) {
      return run(
          new Database(database.db(), database.caller(), heap), heap, name, first, last, config);
    } catch (OutOfMemoryError e) {
      throw HeapBudget.exhausted();
    }
  }

  private static AnalysisSummary run(
      Database database,
      HeapBudget heap,
      String name,
      Step first,
      Step last,
      @Nullable Map<String, Object> config) {
    Batches batches = database.writerOf(name);
    var timings = new Timings();
    SiteNode node = SiteNode.named(database.caller(), name);
    node.requireSteps(first.number());
    Settings settings = node.settings().forSteps(first, last, config);
    var digests = new EdgeDigests(node);
    var stored = new StoredSite(database.caller(), node, heap);
    LoadedSite loaded = stored.load(settings.blockRule(), heap);
    timings.finished("read");
    Analysis analysis =
        Abandonable.run(
            heap, checkpoint -> Analysis.of(loaded, settings, last, timings, checkpoint));

    batches.once(
        batch -> {
          SiteNode writing = SiteNode.named(batch.tx(), name);
          writing.markStepsDone(first.number());
          EdgeDigests.withdraw(writing);
        });
    AnalysisWriter.write(stored, analysis, digests, batches);
    batches.once(
        batch -> {
          SiteNode written = SiteNode.named(batch.tx(), name);
          written.record(settings, analysis, stored.pagesWithoutFacts());
          StoredReports.write(written, analysis.reports());
          StoredMenus.write(written, analysis.reports());
          digests.store(batch, written);
          written.markStepsDone(last.number() + 1);
        });
    timings.finished("write");
    return AnalysisSummary.of(name, analysis, timings.millis());
  }
}
