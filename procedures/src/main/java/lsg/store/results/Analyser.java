package lsg.store.results;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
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
import lsg.store.schema.SiteNode;
import lsg.store.schema.StoredCorrections;
import lsg.store.schema.StoredMenus;
import lsg.store.schema.StoredPlanModels;
import lsg.store.schema.StoredReports;
import lsg.store.transactions.Batches;
import lsg.store.transactions.Database;
import lsg.store.transactions.HeapBudget;
import org.jspecify.annotations.Nullable;

/** Runs steps of the analysis on a stored site, as its one writer. */
public final class Analyser {
  private static final String PLACES = "lsgPlaces";

  private final Database database;
  private final HeapBudget heap;
  private final Batches batches;
  private final SiteNode site;
  private final Timings timings = new Timings();

  private Analyser(Database database, HeapBudget heap, String name) {
    this.database = database;
    this.heap = heap;
    batches = database.writerOf(name);
    site = SiteNode.named(database.caller(), name);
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
   * than reading their results back. The site is untouched until everything has been computed.
   */
  public static AnalysisSummary run(
      Database database, String name, Step first, Step last, @Nullable Map<String, Object> config) {
    return with(database, name, analyser -> analyser.run(first, last, config));
  }

  private AnalysisSummary run(Step first, Step last, @Nullable Map<String, Object> config) {
    site.requireSteps(first.number());
    Settings settings = site.settings().forSteps(first, last, config);
    SiteResults made = analyse(settings, last);
    write(made, null, settings, first, last);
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
    write(
        new SiteResults(before.stored(), after),
        isInGraph(before) ? before : null,
        settings,
        Step.DETECT,
        Step.DETECT);
    return requireNonNull(after.map()).effects();
  }

  /** Reads the site ahead of a correction. */
  static void prepare(Database database, String name) {
    var unused = with(database, name, Analyser::present);
  }

  /** The analysis of a ready site, by its stored settings. */
  private SiteResults present() {
    site.requireReady();
    return KeptAnalysis.of(site).orElseGet(() -> keep(analyse(site.settings(), Step.DETECT)));
  }

  /** False if another version of lsg analysed the site, and found something else. */
  private boolean isInGraph(SiteResults made) {
    return site.node().getProperty(PLACES, null) instanceof Long digest
        && digest == made.places().digest();
  }

  private SiteResults analyse(Settings settings, Step last) {
    KeptAnalysis.forget();
    var stored = new StoredSite(database.caller(), site, heap);
    LoadedSite loaded = stored.load(settings.blockRule(), heap);
    timings.finished("read");
    return new SiteResults(
        stored,
        Abandonable.run(
            heap, checkpoint -> Analysis.of(loaded, settings, last, timings, checkpoint)));
  }

  /** Writes only what differs from {@code before}, if the graph is known to hold that. */
  private void write(
      SiteResults made, @Nullable SiteResults before, Settings settings, Step first, Step last) {
    // Writing changes what is kept, which would be wrong if the write were then rolled back.
    KeptAnalysis.forget();
    Analysis analysis = made.analysis();
    var digests = new EdgeDigests(site);
    batches.once(
        batch -> {
          SiteNode writing = SiteNode.named(batch.tx(), site.name());
          writing.markStepsDone(first.number());
          EdgeDigests.withdraw(writing);
        });
    if (before == null) {
      AnalysisWriter.write(made, digests, batches);
    } else {
      AnalysisWriter.writeMap(made, made.places().differingFrom(before.places()), digests, batches);
    }
    batches.once(
        batch -> {
          SiteNode written = SiteNode.named(batch.tx(), site.name());
          written.record(settings, analysis, made.stored().pagesWithoutFacts());
          StoredReports.write(written, analysis.reports());
          StoredMenus.write(written, analysis.reports());
          if (before == null) {
            StoredPlanModels.writeLinks(written, analysis, settings);
          }
          StoredPlanModels.writeSections(written, analysis);
          if (analysis.map() != null) {
            StoredCorrections.write(written, analysis.map().effects());
          }
          batch.set(written.node(), PLACES, made.places().digest());
          digests.store(batch, written);
          written.markStepsDone(last.number() + 1);
        });
    keep(made);
  }

  private SiteResults keep(SiteResults made) {
    if (heap.isSmall() && site.isReady()) {
      KeptAnalysis.keep(site, made);
    }
    return made;
  }
}
