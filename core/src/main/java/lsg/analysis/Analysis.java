package lsg.analysis;

import java.util.ArrayList;
import java.util.List;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.BlockMerger;
import lsg.detect.blocks.Classified;
import lsg.detect.menus.Menus;
import lsg.detect.ranks.Ranks;
import lsg.detect.roles.Roles;
import lsg.detect.subsites.ComponentSubsites;
import lsg.detect.subsites.EntryPageRank;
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
    @Nullable SiteTree siteTree,
    List<Subsite> subsites,
    @Nullable Reports reports) {

  public static Analysis of(
      LoadedSite loaded, Settings settings, Step last, Timings timings, Checkpoint checkpoint) {
    Site site = loaded.site();
    int home = settings.home() == null ? Urls.UNKNOWN : site.urls().page(settings.home());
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
    List<Subsite> subsites =
        new ArrayList<>(NestedSubsites.find(classified, roles, ranks, tree, epr, checkpoint));
    subsites.addAll(ComponentSubsites.find(classified, ranks, epr, checkpoint));
    timings.finished(Step.DETECT.procedure());
    var reports =
        new Reports(
            Statistics.of(classified, ranks, subsites, checkpoint),
            Audit.of(
                new AuditInput(
                    classified,
                    roles,
                    ranks,
                    tree.kinds(),
                    subsites,
                    SectionPaths.ofPages(subsites, site.pageCount()),
                    home,
                    loaded.fetched(),
                    loaded.facts(),
                    loaded.notes()),
                checkpoint),
            MenuItem.of(site, roles),
            Menus.of(classified, roles, tree.mainMenus(), home, checkpoint));
    timings.finished("reports");
    return new Analysis(loaded, links, blocks, classified, roles, ranks, tree, subsites, reports);
  }

  public @Nullable PageTree tree() {
    return siteTree == null ? null : siteTree.pages();
  }

  public Site site() {
    return loaded.site();
  }
}
