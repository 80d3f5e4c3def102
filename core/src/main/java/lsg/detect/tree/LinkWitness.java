package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;
import java.util.stream.IntStream;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;

/**
 * Says where the pages belong that nothing else has placed: with those that they list, link to or
 * are linked from.
 */
final class LinkWitness {
  /** A page that only lists others goes where this share of them are. */
  private static final double LISTED_SHARE = 0.7;

  /** A larger subtree is a section in its own right, however often another cites it. */
  private static final int MAX_PAGES = 6;

  private static final double BY_NEIGHBOURS = 0.6;

  private LinkWitness() {}

  static void testify(TreeInput input, PageTree tree, Claims claims) {
    IntGraph children = tree.children();
    int[] sizes = tree.count(page -> true);
    var loose = new BitSet();
    for (int page = 0; page < input.pageCount(); page++) {
      loose.set(
          page,
          !tree.isPlaced(page)
              && !input.menus().shows(page)
              && input.depth(page) > (isNamedByTrail(page, tree, children) ? 1 : 0));
    }
    Int2ObjectMap<IntList> neighbours = new Int2ObjectOpenHashMap<>();
    input
        .site()
        .forEachLinkBetweenPages(
            (page, link, target) -> {
              if ((loose.get(page) || loose.get(target))
                  && !input.navigation().recurrence().isSiteWide(link)
                  && !input.isTaxonomy(page)
                  && !input.isTaxonomy(target)
                  && target != input.top(target)) {
                if (loose.get(target) && !tree.isWithin(page, target)) {
                  neighbours.computeIfAbsent(target, unused -> new IntArrayList()).add(page);
                }
                if (loose.get(page) && children.degree(page) == 0) {
                  neighbours.computeIfAbsent(page, unused -> new IntArrayList()).add(target);
                }
              }
            });
    // What only an archive lists belongs where that does.
    for (int page = 0; page < input.pageCount(); page++) {
      if (input.kinds().of(page) == PageKind.ARCHIVE
          && tree.isPlaced(page)
          && tree.parent(page) != input.top(page)) {
        for (int item : IntSets.filter(input.lists().pages(page), loose::get)) {
          claims.add(item, tree.parent(page), Evidence.LINK, BY_NEIGHBOURS);
        }
      }
    }
    for (int page : loose.stream().toArray()) {
      input.checkpoint().check();
      if (2
                  * IntSets.filter(
                          children.successors(page),
                          child -> tree.isPage(child) && input.isTaxonomy(child))
                      .length
              > children.degree(page)
          && !input.isTaxonomy(page)) {
        continue; // The index of all tags belongs to no part.
      }

      int[] items = IntSets.filter(input.lists().pages(page), item -> !tree.isWithin(item, page));
      boolean telling =
          2
                  * IntSets.filter(
                          items,
                          item -> tree.isPlaced(item) || tree.evidence(item) == Evidence.TEMPLATE)
                      .length
              > input.lists().size(page);
      int listed = telling ? tree.enclosing(items, LISTED_SHARE, children) : tree.root();
      int[] all =
          IntSets.filter(input.sources().successors(page), source -> !tree.isWithin(source, page));
      int[] nearer = IntSets.filter(all, source -> input.depth(source) < input.depth(page));
      int[] sources = nearer.length == 1 && sizes[page] <= MAX_PAGES ? nearer : all;
      if (listed != tree.root() && listed != input.top(page)) {
        claims.add(page, listed, Evidence.LINK, 1);
      } else if (input.kinds().of(page) == PageKind.ARCHIVE && items.length > 0) {
        claims.add(page, input.top(page), Evidence.LINK, 1);
      } else if (sources.length == 1
          && !(input.kinds().isIndex(sources[0]) && children.degree(sources[0]) == 0)) {
        // A chain of single links is a sequence, not a hierarchy.
        boolean chain =
            input.sources().degree(sources[0]) == 1
                && input.classified().links().pages().degree(sources[0]) <= 2;
        claims.add(page, chain ? tree.parent(sources[0]) : sources[0], Evidence.LINK, 1);
      } else if (input.depth(page) > 1
          && sizes[page] <= MAX_PAGES
          && (children.degree(page) == 0 || input.isReached(page))
          && neighbours.containsKey(page)) {
        int around =
            tree.enclosing(
                IntSets.filter(
                    neighbours.get(page).toIntArray(),
                    other -> tree.evidence(other) != null || other == input.top(other)),
                0.5,
                children);
        claims.add(page, around, Evidence.LINK, around == input.top(page) ? 0 : BY_NEIGHBOURS);
      }
    }
  }

  /** Such a page is a part of the site in its own right if the home page links to it. */
  private static boolean isNamedByTrail(int page, PageTree tree, IntGraph children) {
    return IntStream.range(children.start(page), children.end(page))
        .limit(MAX_PAGES)
        .anyMatch(edge -> Evidence.isTrail(tree.evidence(children.target(edge))));
  }
}
