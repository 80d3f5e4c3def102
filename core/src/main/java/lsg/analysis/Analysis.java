package lsg.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.BlockMerger;
import lsg.detect.blocks.Classified;
import lsg.detect.corrections.CorrectedMap;
import lsg.detect.menus.Menus;
import lsg.detect.ranks.Ranks;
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

  public static Analysis of(
      LoadedSite loaded, Settings settings, Step last, Timings timings, Checkpoint checkpoint) {
    Site site = loaded.site();
    int home = home(site, settings);
    var links = new LinkGraph(site);
    List<Block> blocks = BlockMerger.merge(site, settings.get(Setting.TAU), checkpoint);
    timings.finished(Step.MERGE.procedure());
    if (last == Step.MERGE) {
      return new Analysis(loaded, links, blocks, null, null, null, null, List.of(), null);
    }
    var classified = Classified.of(site, links, blocks, settings.get(Setting.STRUCTURAL_TAU));
    Roles roles = Roles.of(classified, home, checkpoint);
    timings.finished(Step.CLASSIFY.procedure());
    if (last == Step.CLASSIFY) {
      return new Analysis(loaded, links, blocks, classified, roles, null, null, List.of(), null);
    }
    Ranks ranks = Ranks.of(classified, roles, home, settings.get(Setting.DAMPING), checkpoint);
    timings.finished(Step.RANK.procedure());
    if (last == Step.RANK) {
      return new Analysis(loaded, links, blocks, classified, roles, ranks, null, List.of(), null);
    }
    EntryPageRank epr = settings.entryPageRank();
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
    List<Subsite> components = ComponentSubsites.find(classified, ranks, epr, checkpoint);
    timings.finished(Step.DETECT.procedure());
    Analysis analysis =
        new Analysis(loaded, links, blocks, classified, roles, ranks, null, components, null)
            .with(map, home, checkpoint);
    timings.finished("reports");
    return analysis;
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
        checkpoint);
  }

  /** Works out all that depends on the map, and the other reports unless it has them. */
  private Analysis with(CorrectedMap other, int home, Checkpoint checkpoint) {
    requireNonNull(classified);
    requireNonNull(roles);
    requireNonNull(ranks);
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
            Statistics.of(classified, ranks, all, checkpoint),
            Audit.of(audited, checkpoint),
            reports == null ? MenuItem.of(site(), roles) : reports.menuItems(),
            reports == null
                ? Menus.of(classified, roles, other.tree().mainMenus(), home, checkpoint)
                : reports.menus());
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
