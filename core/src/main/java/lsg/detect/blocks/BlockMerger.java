package lsg.detect.blocks;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import lsg.detect.blocks.Block.Form;
import lsg.graph.Checkpoint;
import lsg.graph.IntSets;
import lsg.model.site.ContentIds;
import lsg.model.site.Occurrence;
import lsg.model.site.Site;

/** Turns the groups of links on every page into the site's blocks. Each link is in exactly one. */
public final class BlockMerger {
  private final Site site;
  private final ContentIds ids;
  private final List<Block> blocks = new ArrayList<>();

  private BlockMerger(Site site) {
    this.site = site;
    ids = new ContentIds(site.urls());
  }

  public static List<Block> merge(Site site, double tau, Checkpoint checkpoint) {
    var merger = new BlockMerger(site);
    List<BlockDraft> drafts = merger.setAsideUnmergeable(checkpoint);
    drafts = EqualTargets.merge(drafts, site, checkpoint);
    drafts = ExpandingMenus.split(drafts, site, checkpoint);
    drafts = EqualTargets.merge(drafts, site, checkpoint);
    drafts = NearDuplicates.merge(drafts, site.urls(), tau, checkpoint);
    drafts.forEach(
        draft -> merger.add(Form.MERGED, draft.containers(), draft.paths(), draft.links()));
    return merger.blocks;
  }

  /** Adds the in-page and isolated blocks, which never merge, and returns the others. */
  private List<BlockDraft> setAsideUnmergeable(Checkpoint checkpoint) {
    List<BlockDraft> drafts = new ArrayList<>();
    var grouped = new BitSet();
    for (Occurrence occurrence : site.occurrences()) {
      checkpoint.check();
      grouped.set(occurrence.from(), occurrence.to());
      int[] links = IntStream.range(occurrence.from(), occurrence.to()).toArray();
      int[] targets = site.targetsOf(links);
      int[] page = {occurrence.page()};
      int[] path = {occurrence.path()};
      if (Arrays.equals(targets, page)) {
        add(Form.IN_PAGE, page, path, links);
      } else {
        drafts.add(
            new BlockDraft(IntSets.below(targets, site.urls().internalCount()), page, path, links));
      }
    }
    for (int page = 0; page < site.pageCount(); page++) {

      int[] loose = IntSets.filter(site.linksOn(page), link -> !grouped.get(link));
      if (loose.length > 0) {
        add(Form.ISOLATED, new int[] {page}, IntArrays.EMPTY_ARRAY, loose);
      }
    }
    return drafts;
  }

  private void add(Form form, int[] containers, int[] paths, int[] links) {
    int[] targets = site.targetsOf(links);
    String id =
        switch (form) {
          case MERGED -> ids.next("b", targets);
          case IN_PAGE -> ids.next("p", containers);
          case ISOLATED -> ids.next("i", containers);
        };
    int[] pages = IntSets.below(targets, site.pageCount());
    blocks.add(new Block(id, form, targets, pages, containers, paths, links));
  }
}
