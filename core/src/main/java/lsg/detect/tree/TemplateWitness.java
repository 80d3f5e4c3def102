package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.page.Sketch;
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

  /** The pages of each trait that several, but not all, have. */
  private final List<IntArrayList> pagesOfTraits = new ArrayList<>();

  TemplateWitness(TreeInput input) {
    this.input = input;
    var counts = new Long2IntOpenHashMap();
    for (int page = 0; page < input.pageCount(); page++) {
      traitsOf(page).forEach((long trait) -> counts.addTo(trait, 1));
    }
    Long2ObjectMap<IntArrayList> pages = new Long2ObjectLinkedOpenHashMap<>();
    for (int page = 0; page < input.pageCount(); page++) {
      for (long trait : traitsOf(page).toLongArray()) {
        int count = counts.get(trait);
        if (count >= MIN_PLACED && count < input.pageCount()) {
          pages.computeIfAbsent(trait, unused -> new IntArrayList(count)).add(page);
        }
      }
    }
    pagesOfTraits.addAll(pages.values());
  }

  /** Each language has traits of its own. */
  private LongSet traitsOf(int page) {
    input.checkpoint().check();
    Site site = input.site();
    long edition = (long) input.top(page) << 33;
    var traits = new LongOpenHashSet(2 * Sketch.BINS);
    for (int link = site.links().start(page); link < site.links().end(page); link++) {
      traits.add(edition | site.traits().slot(link));
    }
    String bins = site.features().get(page).template().bins();
    for (int bin = 0; bin < bins.length(); bin++) {
      traits.add(edition | 1L << 32 | bin << 16 | bins.charAt(bin));
    }
    return traits;
  }

  void testify(PageTree tree, Claims claims) {
    IntPredicate placed = page -> tree.isPlaced(page) || page == input.top(page);
    int[] placedUnder = tree.count(placed);
    IntGraph children = tree.children();
    int[] parents = new int[input.pageCount()];
    double[] strengths = new double[parents.length];
    for (IntList pages : pagesOfTraits) {
      input.checkpoint().check();
      int[] all = pages.toIntArray();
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
