package lsg.insight.audit;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.Classified;
import lsg.detect.roles.Roles;
import lsg.graph.IntSets;
import lsg.model.page.Texts;
import lsg.model.site.Site;

/** Finds the few pages on which a menu differs from what it is on all the others. */
final class MenuChecks {
  private static final int MIN_PAGES = 5;
  private static final int MIN_ITEMS = 2;
  private static final double MIN_USUAL_SHARE = 0.8;
  private static final int MAX_NAMED_ITEMS = 5;

  private MenuChecks() {}

  static List<Fault> run(Classified classified, Roles roles) {
    List<Fault> findings = new ArrayList<>();
    for (int block = 0; block < classified.blocks().size(); block++) {
      Block menu = classified.blocks().get(block);
      if (roles.ofBlocks().get(block).isMenu() && menu.containers().length >= MIN_PAGES) {
        findings.addAll(variants(menu, classified.site()));
      }
    }
    return findings;
  }

  private static List<Fault> variants(Block menu, Site site) {
    int[] pages = menu.containers();
    List<Block.Item> items = menu.items(site);
    int[] usual =
        IntSets.of(
            items.stream()
                .filter(item -> 2 * item.links() > pages.length)
                .mapToInt(Block.Item::target)
                .toArray());
    if (IntSets.below(usual, site.pageCount()).length < MIN_ITEMS) {
      return List.of();
    }
    Map<IntList, IntList> pagesByDifference = new LinkedHashMap<>();
    int differing = 0;
    int next = 0;
    for (int page : pages) {
      int from = next;
      while (next < menu.links().length && menu.links()[next] < site.links().end(page)) {
        next++;
      }
      int[] own = site.targetsOf(Arrays.copyOfRange(menu.links(), from, next));
      // A menu may leave out the current page, or link to it.
      var difference =
          new IntArrayList(
              IntSets.filter(usual, target -> target != page && !IntSets.contains(own, target)));
      difference.addElements(
          difference.size(),
          IntSets.filter(own, target -> target != page && !IntSets.contains(usual, target)));
      if (!difference.isEmpty()) {
        pagesByDifference.computeIfAbsent(difference, unused -> new IntArrayList()).add(page);
        if (pages.length - ++differing < MIN_USUAL_SHARE * pages.length) {
          return List.of();
        }
      }
    }
    var texts = new Int2ObjectOpenHashMap<String>();
    items.forEach(
        item ->
            texts.put(
                item.target(),
                item.text().isEmpty() ? site.urls().url(item.target()) : item.text()));
    List<Fault> findings = new ArrayList<>();
    pagesByDifference.forEach(
        (difference, where) -> {
          String changes =
              difference
                  .intStream()
                  .limit(MAX_NAMED_ITEMS)
                  .mapToObj(
                      target ->
                          (IntSets.contains(usual, target) ? "lacks '" : "adds '")
                              + texts.get(target)
                              + "'")
                  .collect(Collectors.joining(", "));
          String detail =
              "A menu on "
                  + Texts.count(pages.length, "page")
                  + " here "
                  + changes
                  + (difference.size() > MAX_NAMED_ITEMS ? " and more." : ".");
          findings.add(
              Fault.of(
                      Flaw.MENU_VARIANT,
                      site.urls().url(where.getInt(0)),
                      detail,
                      where.toIntArray())
                  .about(List.of())
                  .knownAs(site.urls().relative(where.getInt(0)) + changes)
                  .in("", menu.id()));
        });
    return findings;
  }
}
