package lsg.detect.blocks;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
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
    IntList mergeable = merger.setAsideUnmergeable(checkpoint);
    List<BlockDraft> drafts =
        EqualTargets.merge(
            mergeable.size(), at -> merger.draft(mergeable.getInt(at)), site, checkpoint);
    drafts = ExpandingMenus.split(drafts, site, checkpoint);
    drafts = EqualTargets.merge(drafts.size(), drafts::get, site, checkpoint);
    drafts = NearDuplicates.merge(drafts, site.urls(), tau, checkpoint);
    drafts.forEach(
        draft -> merger.add(Form.MERGED, draft.containers(), draft.paths(), draft.links()));
    return merger.blocks;
  }

  /** Adds the in-page and isolated blocks, which never merge, and returns the other occurrences. */
  private IntList setAsideUnmergeable(Checkpoint checkpoint) {
    var mergeable = new IntArrayList();
    var grouped = new BitSet();
    for (int at = 0; at < site.occurrences().size(); at++) {
      Occurrence occurrence = site.occurrences().get(at);
      checkpoint.check();
      grouped.set(occurrence.from(), occurrence.to());
      int outward = occurrence.from();
      while (outward < occurrence.to() && site.links().target(outward) == occurrence.page()) {
        outward++;
      }
      if (outward == occurrence.to()) {
        BlockDraft draft = draft(at);
        add(Form.IN_PAGE, draft.containers(), draft.paths(), draft.links());
      } else {
        mergeable.add(at);
      }
    }
    for (int page = 0; page < site.pageCount(); page++) {
      int[] loose = IntSets.filter(site.linksOn(page), link -> !grouped.get(link));
      if (loose.length > 0) {
        add(Form.ISOLATED, new int[] {page}, IntArrays.EMPTY_ARRAY, loose);
      }
    }
    return mergeable;
  }

  private BlockDraft draft(int at) {
    Occurrence occurrence = site.occurrences().get(at);
    int[] links = new int[occurrence.to() - occurrence.from()];
    for (int link = 0; link < links.length; link++) {
      links[link] = occurrence.from() + link;
    }
    return new BlockDraft(
        IntSets.below(site.targetsOf(links), site.urls().internalCount()),
        new int[] {occurrence.page()},
        new int[] {occurrence.path()},
        links);
  }

  private void add(Form form, int[] containers, int[] paths, int[] links) {
    int[] targets = site.targetsOf(links);
    long number = ids.nextNumber(form.idPrefix, form == Form.MERGED ? targets : containers);
    int[] pages = IntSets.below(targets, site.pageCount());
    blocks.add(new Block(number, form, targets, pages, containers, paths, links));
  }
}
