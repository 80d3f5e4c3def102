package lsg.detect.blocks;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.objects.Object2ObjectLinkedOpenCustomHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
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

  /**
   * Adds the in-page and isolated blocks, which never merge, and returns the others. Most of those
   * repeat one menu, so equal ones are gathered as they are met.
   */
  private List<BlockDraft> setAsideUnmergeable(Checkpoint checkpoint) {
    Map<int[], IntList> equal = new Object2ObjectLinkedOpenCustomHashMap<>(IntArrays.HASH_STRATEGY);
    var grouped = new BitSet();
    for (int at = 0; at < site.occurrences().size(); at++) {
      Occurrence occurrence = site.occurrences().get(at);
      checkpoint.check();
      grouped.set(occurrence.from(), occurrence.to());
      int[] links = new int[occurrence.to() - occurrence.from()];
      Arrays.setAll(links, link -> occurrence.from() + link);
      int[] targets = site.targetsOf(links);
      int[] page = {occurrence.page()};

      if (Arrays.equals(targets, page)) {
        add(Form.IN_PAGE, page, new int[] {occurrence.path()}, links);
      } else {
        int[] internal = IntSets.below(targets, site.urls().internalCount());
        int[] key =
            internal.length == 0
                ? targets
                : EqualTargets.key(internal, occurrence.page(), occurrence.path());
        equal.computeIfAbsent(key, unused -> new IntArrayList(1)).add(at);
      }
    }
    for (int page = 0; page < site.pageCount(); page++) {

      int[] loose = IntSets.filter(site.linksOn(page), link -> !grouped.get(link));
      if (loose.length > 0) {
        add(Form.ISOLATED, new int[] {page}, IntArrays.EMPTY_ARRAY, loose);
      }
    }
    return equal.values().stream().map(this::draft).toList();
  }

  private BlockDraft draft(IntList occurrences) {
    int[] pages = new int[occurrences.size()];
    int[] paths = new int[pages.length];
    var all = new IntArrayList();
    for (int at = 0; at < pages.length; at++) {
      Occurrence occurrence = site.occurrences().get(occurrences.getInt(at));
      pages[at] = occurrence.page();
      paths[at] = occurrence.path();
      for (int link = occurrence.from(); link < occurrence.to(); link++) {
        all.add(link);
      }
    }
    int[] links = all.toIntArray();
    return new BlockDraft(
        IntSets.below(site.targetsOf(links), site.urls().internalCount()),
        IntSets.of(pages),
        IntSets.of(paths),
        links);
  }

  private void add(Form form, int[] containers, int[] paths, int[] links) {
    int[] targets = site.targetsOf(links);
    long number = ids.nextNumber(form.idPrefix, form == Form.MERGED ? targets : containers);
    int[] pages = IntSets.below(targets, site.pageCount());
    blocks.add(new Block(number, form, targets, pages, containers, paths, links));
  }
}
