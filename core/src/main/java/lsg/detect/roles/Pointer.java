package lsg.detect.roles;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import lsg.graph.Checkpoint;
import lsg.graph.IntSets;
import lsg.model.site.Hint;
import lsg.model.site.LinkTraits;
import lsg.model.site.Site;

/**
 * A place in the template that points somewhere different from page to page, as "Up", "Next" and
 * the end of a breadcrumb do. It is a slot, or the links with one label in a slot. Arrays run in
 * parallel.
 *
 * @param pages the pages that have it, ascending
 * @param links on each, its last link to another page
 * @param targets the target of that link
 * @param before the target of the link before that, or {@link #NONE}
 */
public record Pointer(int[] pages, int[] links, int[] targets, int[] before) {
  public static final int NONE = -1;
  private static final int MIN_PAGES = 4;

  /** Where it points on a page, or {@link #NONE}. */
  public int targetOn(int page) {
    int at = Arrays.binarySearch(pages, page);
    return at < 0 ? NONE : targets[at];
  }

  /** How many of its pages, by their place in the arrays, pass a test. */
  public long count(IntPredicate test) {
    return IntStream.range(0, pages.length).filter(test).count();
  }

  double share(IntPredicate test) {
    return (double) count(test) / pages.length;
  }

  int distinctTargets() {
    return IntSets.of(targets.clone()).length;
  }

  public static List<Pointer> findAll(Site site, Checkpoint checkpoint) {
    // A first pass finds the few places that recur with different targets.
    var firstTargets = new Long2IntOpenHashMap();
    var varying = new LongOpenHashSet();
    visit(
        site,
        checkpoint,
        (key, page, link, target) -> {
          if (firstTargets.computeIfAbsent(key, unused -> target) != target) {
            varying.add(key);
          }
        });
    Long2ObjectMap<Builder> builders = new Long2ObjectLinkedOpenHashMap<>();
    visit(
        site,
        checkpoint,
        (key, page, link, target) -> {
          if (varying.contains(key)) {
            builders.computeIfAbsent(key, unused -> new Builder()).add(page, link, target);
          }
        });
    return builders.values().stream()
        .filter(builder -> builder.pages.size() >= MIN_PAGES)
        .map(Builder::build)
        .filter(pointer -> pointer.distinctTargets() > 1)
        .toList();
  }

  private interface Visitor {
    void visit(long key, int page, int link, int target);
  }

  private static void visit(Site site, Checkpoint checkpoint, Visitor visitor) {
    LinkTraits traits = site.traits();
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          if (!traits.has(link, Hint.PROSE)) {
            long slot = (long) traits.slot(link) << 33;
            visitor.visit(slot, page, link, target);
            visitor.visit(
                slot | 1L << 32 | Integer.toUnsignedLong(traits.label(link)), page, link, target);
          }
        });
    checkpoint.check();
  }

  private static final class Builder {
    private final IntArrayList pages = new IntArrayList();
    private final IntArrayList links = new IntArrayList();
    private final IntArrayList targets = new IntArrayList();
    private final IntArrayList before = new IntArrayList();

    void add(int page, int link, int target) {
      int previous = NONE;
      if (!pages.isEmpty() && pages.topInt() == page) {
        pages.popInt();
        links.popInt();
        int last = targets.popInt();
        previous = before.popInt();
        previous = last == target ? previous : last;
      }
      pages.add(page);
      links.add(link);
      targets.add(target);
      before.add(previous);
    }

    Pointer build() {
      return new Pointer(
          pages.toIntArray(), links.toIntArray(), targets.toIntArray(), before.toIntArray());
    }
  }
}
