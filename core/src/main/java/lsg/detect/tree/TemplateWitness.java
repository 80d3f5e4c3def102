package lsg.detect.tree;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.Site;

/**
 * Says that a page goes where the pages of its template have gone. Each trait of a page, which is a
 * slot or a part of its sketch, stands for a template. It tells if the placed pages that have it
 * are in one branch, and the others mostly lack it.
 */
final class TemplateWitness {
  private static final int MIN_PLACED = 3;
  static final double SPARSE = 0.3;
  private static final int SAMPLE = 64;
  private static final double MIN_PURITY = 0.8;
  private static final double MIN_STRENGTH = 0.3;

  private final TreeInput input;
  private final IntGraph pagesOfTrait;

  TemplateWitness(TreeInput input) {
    this.input = input;
    Site site = input.site();
    var ids = new Long2IntOpenHashMap();
    IntGraph traits =
        IntGraph.of(
            site.pageCount(),
            page -> {
              input.checkpoint().check();
              var keys = new LongOpenHashSet();
              for (int link = site.links().start(page); link < site.links().end(page); link++) {
                keys.add(site.traits().slot(link));
              }
              String bins = site.features().get(page).template().bins();
              for (int bin = 0; bin < bins.length(); bin++) {
                keys.add(1L << 32 | bin << 16 | bins.charAt(bin));
              }

              return keys.longStream()
                  .mapToInt(
                      key -> ids.computeIfAbsent(key << 20 ^ input.top(page), unused -> ids.size()))
                  .toArray();
            });
    pagesOfTrait = traits.reversed(ids.size());
  }

  void testify(PageTree tree, Claims claims) {
    IntPredicate placed = page -> tree.isPlaced(page) || page == input.top(page);
    int[] placedUnder = tree.count(placed);
    IntGraph children = tree.children();
    int[] parents = new int[input.pageCount()];
    double[] strengths = new double[parents.length];
    for (int trait = 0; trait < pagesOfTrait.size(); trait++) {
      input.checkpoint().check();
      int[] all = pagesOfTrait.successors(trait);
      int[] known = IntSets.filter(all, placed);
      if (known.length < MIN_PLACED) {
        continue;
      }
      int[] sample =
          IntStream.range(0, Math.min(SAMPLE, known.length))
              .map(at -> known[(int) ((long) at * known.length / Math.min(SAMPLE, known.length))])
              .toArray();
      int top = input.top(known[0]);
      int parent = tree.enclosing(sample, MIN_PURITY, children);
      while (parent != top
          && parent != tree.root()
          && !(input.kinds().canHead(parent)
              && (input.menus().shows(parent)
                  || input.kinds().isFeed(parent)
                  || tree.parent(parent) == top))) {
        parent = tree.parent(parent);
      }
      if (parent == top || parent == tree.root()) {
        continue;
      }
      int branch = parent;
      double inside = IntSets.filter(known, page -> tree.isWithin(page, branch)).length;
      double elsewhere =
          (known.length - inside + 0.5) / (placedUnder[top] - placedUnder[parent] + 1);
      double strength =
          inside
              / (known.length + 2)
              * Math.pow(1 - elsewhere, 2)
              * Math.pow(inside / all.length, SPARSE)
              * Math.pow(inside / placedUnder[parent], 0.15);
      for (int page : all) {
        if (strength > strengths[page]) {
          strengths[page] = strength;
          parents[page] = parent;
        }
      }
    }
    for (int page = 0; page < parents.length; page++) {
      if (strengths[page] >= MIN_STRENGTH
          && !isHub(page, children)
          && !isTopPage(page)
          && !(Evidence.isTrail(tree.evidence(page)) && tree.parent(page) != input.top(page))) {
        claims.add(page, parents[page], Evidence.TEMPLATE, strengths[page]);
      }
    }
  }

  /** A page that the home page links to, but not as an item of a list, may well stand alone. */
  private boolean isTopPage(int page) {
    int top = input.top(page);
    return input.depth(page) == 1
        && input.kinds().of(page) != PageKind.ITEM
        && top < input.pageCount()
        && !input.lists().lists(top, page);
  }

  /** A hub may look like another and still be a section of its own. */
  private boolean isHub(int page, IntGraph children) {
    return input.kinds().canHead(page) && children.degree(page) >= MIN_PLACED;
  }
}
