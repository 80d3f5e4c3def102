package lsg.analysis;

import java.util.ArrayList;
import java.util.List;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.BlockMerger;
import lsg.detect.blocks.Classified;
import lsg.detect.ranks.Ranks;
import lsg.detect.roles.Roles;
import lsg.detect.subsites.ComponentSubsites;
import lsg.detect.subsites.EntryPageRank;
import lsg.detect.subsites.NestedSubsites;
import lsg.detect.subsites.Subsite;
import lsg.detect.tree.PageTree;
import lsg.detect.tree.SiteTree;
import lsg.graph.Checkpoint;
import lsg.model.site.LinkGraph;
import lsg.model.site.Site;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;

/** What the steps up to some last one make of a site. A later step's result is null or empty. */
public record Analysis(
    Site site,
    LinkGraph links,
    List<Block> blocks,
    @Nullable Classified classified,
    @Nullable Roles roles,
    @Nullable Ranks ranks,
    @Nullable PageTree tree,
    List<Subsite> subsites) {

  public static Analysis of(
      Site site, Settings settings, Step last, Timings timings, Checkpoint checkpoint) {
    int home = settings.home() == null ? Urls.UNKNOWN : site.urls().page(settings.home());
    var links = new LinkGraph(site);
    List<Block> blocks = BlockMerger.merge(site, settings.get(Setting.TAU), checkpoint);
    timings.finished(Step.MERGE.procedure());
    if (last == Step.MERGE) {
      return new Analysis(site, links, blocks, null, null, null, null, List.of());
    }
    var classified = Classified.of(site, links, blocks, settings.get(Setting.STRUCTURAL_TAU));
    Roles roles = Roles.of(classified, home, checkpoint);
    timings.finished(Step.CLASSIFY.procedure());
    if (last == Step.CLASSIFY) {
      return new Analysis(site, links, blocks, classified, roles, null, null, List.of());
    }
    Ranks ranks = Ranks.of(classified, roles, home, settings.get(Setting.DAMPING), checkpoint);
    timings.finished(Step.RANK.procedure());
    if (last == Step.RANK) {
      return new Analysis(site, links, blocks, classified, roles, ranks, null, List.of());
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
    return new Analysis(site, links, blocks, classified, roles, ranks, tree.pages(), subsites);
  }
}
