package lsg.store.results;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.function.Supplier;
import lsg.analysis.Abandonable;
import lsg.analysis.Analysis;
import lsg.analysis.AnalysisSummary;
import lsg.analysis.LoadedSite;
import lsg.analysis.Settings;
import lsg.analysis.Step;
import lsg.analysis.Timings;
import lsg.detect.corrections.CorrectedMap;
import lsg.detect.corrections.Correction;
import lsg.detect.corrections.Effect;
import lsg.graph.Checkpoint;
import lsg.store.schema.SiteNode;
import lsg.store.transactions.Batches;
import lsg.store.transactions.Database;
import lsg.store.transactions.HeapBudget;
import org.jspecify.annotations.Nullable;

/** Runs steps of the analysis on a stored site, as its one writer. */
public final class Analyser {
  private final Database database;
  private final HeapBudget heap;
  private final AnalysisWriter writer;
  private final SiteNode site;
  private final Timings timings = new Timings();

  private Analyser(Database database, HeapBudget heap, String name) {
    this.database = database;
    this.heap = heap;
    Batches batches = database.writerOf(name);
    site = SiteNode.named(database.caller(), name);
    writer = new AnalysisWriter(site, batches);
  }

  private static <T> T with(Database database, String name, Function<Analyser, T> work) {
    try (var heap = new HeapBudget(database.checkpoint())) {
      return work.apply(
          new Analyser(new Database(database.db(), database.caller(), heap), heap, name));
    } catch (OutOfMemoryError e) {
      throw HeapBudget.exhausted();
    }
  }

  /**
   * Steps before {@code first} are worked out again from their stored settings, which takes less
   * than reading their results back. A ready site is untouched until everything has been computed.
   */
  public static AnalysisSummary run(
      Database database, String name, Step first, Step last, @Nullable Map<String, Object> config) {
    return with(database, name, analyser -> analyser.run(first, last, config));
  }

  private AnalysisSummary run(Step first, Step last, @Nullable Map<String, Object> config) {
    site.requireSteps(first.number());
    Settings settings = site.settings().forSteps(first, last, config);
    StoredSite stored = stored();
    boolean detects = last == Step.DETECT;
    Analysis ranked = analyse(stored, settings, detects ? Step.RANK : last);
    Function<Checkpoint, Supplier<SiteResults>> prepare =
        checkpoint -> {
          Analysis whole =
              detects
                  ? ranked.completed(settings, timings, ForkJoinPool.commonPool(), checkpoint)
                  : ranked;
          return writer.prepareRest(new SiteResults(stored, whole), settings, last);
        };
    Runnable writeLinks = () -> writer.writeLinks(stored, ranked, first);
    Supplier<SiteResults> writeRest;
    if (site.isReady()) {
      writeRest = Abandonable.run(heap, prepare);
      writeLinks.run();
    } else {
      writeRest = Abandonable.run(heap, prepare, writeLinks);
    }
    SiteResults made = keep(writeRest.get());
    timings.finished("write");
    return AnalysisSummary.of(site.name(), made.analysis(), timings.millis());
  }

  /**
   * Gives the site the corrections that {@code change} makes of its map, and writes what follows.
   */
  static List<Effect> correct(
      Database database, String name, Function<CorrectedMap, List<Correction>> change) {
    return with(database, name, analyser -> analyser.correct(change));
  }

  private List<Effect> correct(Function<CorrectedMap, List<Correction>> change) {
    SiteResults before = present();
    Settings settings =
        site.settings().withCorrections(change.apply(requireNonNull(before.analysis().map())));
    Analysis after =
        Abandonable.run(heap, checkpoint -> before.analysis().corrected(settings, checkpoint));
    var made = new SiteResults(before.stored(), after);
    if (writer.hasWritten(before)) {
      writer.writeMap(made, before, settings);
    } else {
      writer.writeLinks(made.stored(), after, Step.DETECT);
      var unused = writer.prepareRest(made, settings, Step.DETECT).get();
    }
    keep(made);
    return requireNonNull(after.map()).effects();
  }

  /** Reads the site ahead of a correction. */
  static void prepare(Database database, String name) {
    var unused = with(database, name, Analyser::present);
  }

  /** The analysis of a ready site, by its stored settings. */
  private SiteResults present() {
    site.requireReady();
    return KeptAnalysis.of(site)
        .orElseGet(
            () -> {
              StoredSite stored = stored();
              return keep(new SiteResults(stored, analyse(stored, site.settings(), Step.DETECT)));
            });
  }

  private StoredSite stored() {
    KeptAnalysis.forget();
    return new StoredSite(database.caller(), site, heap);
  }

  private Analysis analyse(StoredSite stored, Settings settings, Step last) {
    LoadedSite loaded = stored.load(settings.blockRule(), heap);
    timings.finished("read");
    return Abandonable.run(
        heap,
        checkpoint ->
            Analysis.of(loaded, settings, last, timings, ForkJoinPool.commonPool(), checkpoint));
  }

  private SiteResults keep(SiteResults made) {
    if (heap.isSmall() && site.isReady()) {
      KeptAnalysis.keep(site, made);
    }
    return made;
  }
}
