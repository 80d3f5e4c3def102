package lsg.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.BlockMerger;
import lsg.detect.blocks.Classified;
import lsg.detect.corrections.CorrectedMap;
import lsg.detect.menus.Menus;
import lsg.detect.ranks.Ranks;
import lsg.detect.roles.Pointer;
import lsg.detect.roles.Roles;
import lsg.detect.subsites.ComponentSubsites;
import lsg.detect.subsites.EntryPageRank;
import lsg.detect.subsites.Method;
import lsg.detect.subsites.NestedSubsites;
import lsg.detect.subsites.SectionPaths;
import lsg.detect.subsites.Subsite;
import lsg.detect.tree.PageTree;
import lsg.detect.tree.SiteTree;
import lsg.graph.Checkpoint;
import lsg.insight.audit.Audit;
import lsg.insight.audit.AuditInput;
import lsg.insight.diff.MenuItem;
import lsg.insight.statistics.Statistics;
import lsg.model.site.LinkGraph;
import lsg.model.site.Site;
import lsg.model.site.Urls;
import lsg.threads.Tasks;
import org.jspecify.annotations.Nullable;

/** What the steps up to some last one make of a site. A later step's result is null or empty. */
public record Analysis(
    LoadedSite loaded,
    LinkGraph links,
    List<Block> blocks,
    @Nullable Classified classified,
    @Nullable Roles roles,
    @Nullable Ranks ranks,
    @Nullable CorrectedMap map,
    List<Subsite> subsites,
    @Nullable Reports reports) {

  /** Runs the steps on this thread alone. */
  public static Analysis of(
      LoadedSite loaded, Settings settings, Step last, Timings timings, Checkpoint checkpoint) {
    return of(loaded, settings, last, timings, Runnable::run, checkpoint);
  }

  /** The executor takes the parts that do not depend on each other. The result is the same. */
  public static Analysis of(
      LoadedSite loaded,
      Settings settings,
      Step last,
      Timings timings,
      Executor executor,
      Checkpoint checkpoint) {
    Site site = loaded.site();
    int home = home(site, settings);
    Supplier<LinkGraph> graph = Tasks.fork(executor, () -> new LinkGraph(site));
    Supplier<List<Pointer>> pointers =
        Tasks.fork(
            executor, () -> last == Step.MERGE ? List.of() : Pointer.findAll(site, checkpoint));
    List<Block> blocks = BlockMerger.merge(site, settings.get(Setting.TAU), checkpoint);
    LinkGraph links = graph.get();
    timings.finished(Step.MERGE.procedure());
    if (last == Step.MERGE) {
      return new Analysis(loaded, links, blocks, null, null, null, null, List.of(), null);
    }

    var classified = Classified.of(site, links, blocks, settings.get(Setting.STRUCTURAL_TAU));
    double damping = settings.get(Setting.DAMPING);
    // The ranks ask for the roles last, so the two are found side by side.
    Supplier<Roles> foundRoles = Tasks.once(() -> Roles.of(classified, pointers, home, checkpoint));
    if (last == Step.CLASSIFY) {
      Roles roles = foundRoles.get();
      timings.finished(Step.CLASSIFY.procedure());
      return new Analysis(loaded, links, blocks, classified, roles, null, null, List.of(), null);
    }

    Supplier<Ranks> foundRanks =
        Tasks.fork(executor, () -> Ranks.of(classified, foundRoles, home, damping, checkpoint));
    Roles roles = foundRoles.get();
    timings.finished(Step.CLASSIFY.procedure());
    Ranks ranks = foundRanks.get();
    timings.finished(Step.RANK.procedure());
    var ranked =
        new Analysis(loaded, links, blocks, classified, roles, ranks, null, List.of(), null);
    return last == Step.RANK ? ranked : ranked.completed(settings, timings, executor, checkpoint);
  }

  /** The whole analysis, given this one that ended with the ranks. It only reads this one. */
  public Analysis completed(
      Settings settings, Timings timings, Executor executor, Checkpoint checkpoint) {
    Analysis analysis = detected(settings, timings, executor, checkpoint).withAllReports(executor);
    timings.finished("reports");
    return analysis;
  }

  /** The same, but that most {@link Reports} wait until they are asked for. */
  Analysis detected(Settings settings, Timings timings, Executor executor, Checkpoint checkpoint) {
    Classified classified = requireNonNull(this.classified);
    Roles roles = requireNonNull(this.roles);
    Ranks ranks = requireNonNull(this.ranks);
    Site site = site();
    int home = home(site, settings);
    EntryPageRank epr = settings.entryPageRank();
    Supplier<List<Subsite>> components =
        Tasks.fork(executor, () -> ComponentSubsites.find(classified, ranks, epr, checkpoint));

    SiteTree tree =
        SiteTree.of(
            classified,
            roles,
            ranks,
            home,
            (int) Math.ceil(settings.get(Setting.MIN_PAGES)),
            checkpoint);

    CorrectedMap map =
        CorrectedMap.detected(
                site,
                tree,
                (any, check) -> NestedSubsites.find(classified, roles, ranks, any, epr, check),
                checkpoint)
            .with(settings.corrections(), checkpoint);

    timings.finished(Step.DETECT.procedure());
    return new Analysis(
            loaded, links, blocks, classified, roles, ranks, null, components.get(), null)
        .with(map, home, executor, checkpoint);
  }

  private Analysis withAllReports(Executor executor) {
    requireNonNull(reports).finish(executor);
    return this;
  }

  private static int home(Site site, Settings settings) {
    return settings.home() == null ? Urls.UNKNOWN : site.urls().page(settings.home());
  }

  /**
   * What {@link #of} would give for settings that differ from this complete analysis's in their
   * corrections alone. It takes a fraction of the time.
   */
  public Analysis corrected(Settings settings, Checkpoint checkpoint) {
    return with(
            requireNonNull(map).with(settings.corrections(), checkpoint),
            home(site(), settings),
            Runnable::run,
            checkpoint)
        .withAllReports(Runnable::run);
  }

  /** Works out all that depends on the map, and takes over the other reports if it has them. */
  private Analysis with(CorrectedMap other, int home, Executor executor, Checkpoint checkpoint) {
    Classified classified = requireNonNull(this.classified);
    Roles roles = requireNonNull(this.roles);
    Ranks ranks = requireNonNull(this.ranks);
    List<Subsite> all = new ArrayList<>(other.subsites());
    subsites.stream().filter(subsite -> subsite.method() != Method.NESTED).forEach(all::add);

    var audited =
        new AuditInput(
            classified,
            roles,
            ranks,
            other.tree().kinds(),
            all,
            SectionPaths.ofPages(all, site().pageCount()),
            home,
            loaded.fetched(),
            loaded.facts(),
            loaded.notes());
    var made =
        new Reports(
            () -> Statistics.of(classified, ranks, all, checkpoint),
            Audit.of(audited, executor, checkpoint),
            reports == null ? () -> MenuItem.of(site(), roles) : reports::menuItems,
            reports == null
                ? () -> Menus.of(classified, roles, other.tree().mainMenus(), home, checkpoint)
                : reports::menus);
    return new Analysis(loaded, links, blocks, classified, roles, ranks, other, all, made);
  }

  public @Nullable SiteTree siteTree() {
    return map == null ? null : map.tree();
  }

  public @Nullable PageTree tree() {
    return map == null ? null : map.tree().pages();
  }

  public Site site() {
    return loaded.site();
  }
}
