package lsg.store.results;

import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import lsg.analysis.Analysis;
import lsg.analysis.Settings;
import lsg.analysis.Step;
import lsg.store.schema.Keys;
import lsg.store.schema.SiteNode;
import lsg.store.schema.StoredCorrections;
import lsg.store.schema.StoredMenus;
import lsg.store.schema.StoredPlanModels;
import lsg.store.schema.StoredReports;
import lsg.store.transactions.Batches;

/** Makes the graph match an analysis. What belongs to steps that did not run is removed. */
final class AnalysisWriter {
  private static final String PLACES = "lsgPlaces";

  private final SiteNode site;
  private final Batches batches;

  AnalysisWriter(SiteNode site, Batches batches) {
    this.site = site;
    this.batches = batches;
  }

  /** False if another version of lsg analysed the site, and found something else. */
  boolean hasWritten(SiteResults made) {
    return site.node().getProperty(PLACES, null) instanceof Long digest
        && digest == made.places().digest();
  }

  /** Takes back the steps from {@code first} on, and writes what does not need the last step. */
  void writeLinks(StoredSite stored, Analysis analysis, Step first) {
    var digests = new EdgeDigests(site);
    begin(first, EdgeDigests::withdraw);
    new LinkWriter(stored, analysis, digests).write(batches);
    onSite(digests::store);
  }

  /**
   * Returns the write that follows {@link #writeLinks}. Preparing it needs no transaction, so
   * another thread may do that meanwhile.
   */
  Supplier<SiteResults> prepareRest(SiteResults made, Settings settings, Step last) {
    Analysis analysis = made.analysis();
    var pages = new PageWriter(made.stored(), analysis);
    byte[] planLinks = StoredPlanModels.encodeLinks(analysis, settings);
    return () -> {
      pages.write(batches);
      new SubsiteWriter(made)
          .write(IntStream.range(0, analysis.site().pageCount()).toArray(), batches);
      finish(made, settings, last, written -> StoredPlanModels.writeLinks(written, planLinks));
      return made;
    };
  }

  /** Writes only the difference to a graph that holds the same analysis with other corrections. */
  void writeMap(SiteResults made, SiteResults before, Settings settings) {
    begin(Step.DETECT, writing -> {});
    int[] moved = made.places().differingFrom(before.places());
    new SubsiteWriter(made).write(moved, batches);
    batches.inParallel(
        moved.length,
        (batch, at) ->
            batch.set(
                batch.node(made.stored().node(moved[at])),
                Keys.SECTION,
                made.places().section(moved[at])));
    finish(made, settings, Step.DETECT, written -> {});
  }

  private void begin(Step first, Consumer<SiteNode> also) {
    // Writing changes what is kept, which would be wrong if the write were then rolled back.
    KeptAnalysis.forget();
    onSite(also.andThen(writing -> writing.markStepsDone(first.number())));
  }

  private void finish(SiteResults made, Settings settings, Step last, Consumer<SiteNode> also) {
    Analysis analysis = made.analysis();
    onSite(
        written -> {
          also.accept(written);
          written.record(settings, analysis, made.stored().pagesWithoutFacts());
          StoredReports.write(written, analysis.reports());
          StoredMenus.write(written, analysis.reports());
          StoredPlanModels.writeSections(written, analysis);
          if (analysis.map() != null) {
            StoredCorrections.write(written, analysis.map().effects());
          }
          written.node().setProperty(PLACES, made.places().digest());
          written.markStepsDone(last.number() + 1);
        });
  }

  private void onSite(Consumer<SiteNode> write) {
    batches.once(batch -> write.accept(SiteNode.named(batch.tx(), site.name())));
  }
}
