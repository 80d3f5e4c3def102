package lsg.insight.statistics;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.BlockKind;
import lsg.detect.blocks.Classified;
import lsg.detect.blocks.MenuGraph;
import lsg.detect.ranks.Ranks;
import lsg.detect.subsites.Method;
import lsg.detect.subsites.Subsite;
import lsg.graph.Checkpoint;
import lsg.graph.Components;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.Site;

/** The tables and figures with which the two papers describe a site. */
public final class Statistics {
  private static final int SMALL_COMPONENT = 5;
  private static final int LARGE_COMPONENT = 10;

  private final Classified classified;
  private final Ranks ranks;
  private final Site site;
  private final List<Statistic> rows = new ArrayList<>();

  private Statistics(Classified classified, Ranks ranks) {
    this.classified = classified;
    this.ranks = ranks;
    site = classified.site();
  }

  public static List<Statistic> of(
      Classified classified, Ranks ranks, List<Subsite> subsites, Checkpoint checkpoint) {
    var statistics = new Statistics(classified, ranks);
    Site site = classified.site();
    statistics.sizes();
    statistics.levels("depth", ranks.depths());
    statistics.levels(
        "directory-level",
        IntStream.range(0, site.pageCount())
            .map(page -> directoryLevel(site.urls().relative(page)))
            .toArray());
    statistics.classes();
    IntGraph menus = MenuGraph.of(classified);
    statistics.components("directed-components", Components.strong(menus, checkpoint));
    statistics.components("undirected-components", Components.weak(menus, checkpoint));
    IntGraph sources = classified.links().sources();
    statistics.histogram(
        "in-degree", IntStream.range(0, sources.size()).map(sources::degree).toArray());
    IntGraph links = classified.links().pages();
    statistics.histogram(
        "out-degree", IntStream.range(0, links.size()).map(links::degree).toArray());
    for (Method method : Method.values()) {
      checkpoint.check();
      statistics.inLinks(
          method, subsites.stream().filter(subsite -> subsite.method() == method).toList());
    }
    return statistics.rows;
  }

  /** The folders between the site's base and a page. */
  private static int directoryLevel(String path) {
    int query = path.indexOf('?');
    return (int)
        path.substring(0, query < 0 ? path.length() : query)
            .replaceFirst("^https?://[^/]*/", "")
            .chars()
            .filter(next -> next == '/')
            .count();
  }

  private void add(String table, Object key, double value) {
    rows.add(new Statistic(table, key.toString(), value));
  }

  private void sizes() {
    int edges = classified.links().pages().edgeCount();
    add("size", "pages", site.pageCount());
    add("size", "links", site.links().edgeCount());
    add("size", "page-edges", edges);
    add("size", "blocks", classified.blocks().size());
    for (BlockKind kind : BlockKind.values()) {
      add("size", kind.label(), Collections.frequency(classified.kinds(), kind));
    }
    add("size", "blocks-per-page", share(classified.blocks().size(), site.pageCount()));
    if (ranks.blockRank().exact()) {
      add("size", "block-edges", (double) ranks.blockRank().edges());
      add("size", "block-edges-per-page-edge", share((double) ranks.blockRank().edges(), edges));
    }
  }

  /**
   * Pages by level, the fullest level, and the levels within which each quarter of the pages lies.
   */
  private void levels(String table, int[] levels) {
    int[] known = Arrays.stream(levels).filter(level -> level >= 0).sorted().toArray();
    SortedMap<Integer, Integer> counts = histogram(table, known);
    if (known.length < levels.length) {
      add(table, "unreached", levels.length - known.length);
    }
    if (known.length > 0) {
      Map.Entry<Integer, Integer> peak =
          Collections.max(counts.entrySet(), Map.Entry.comparingByValue());
      add(table + "-summary", "peak", peak.getKey());
      add(table + "-summary", "peak-share", share(peak.getValue(), levels.length));
      for (int quarters = 1; quarters <= 3; quarters++) {
        add(
            table + "-summary",
            25 * quarters + "%",
            known[(int) ((known.length * (long) quarters - 1) / 4)]);
      }
    }
  }

  private SortedMap<Integer, Integer> histogram(String table, int[] values) {
    SortedMap<Integer, Integer> counts = new TreeMap<>();
    Arrays.stream(values).forEach(value -> counts.merge(value, 1, Integer::sum));
    counts.forEach((value, count) -> add(table, value, count));
    return counts;
  }

  private void classes() {
    List<BlockKind> kinds = List.of(BlockKind.STRUCTURAL, BlockKind.CONTENT);
    List<int[]> members =
        kinds.stream()
            .map(
                kind ->
                    IntStream.range(0, classified.blocks().size())
                        .filter(block -> classified.kinds().get(block) == kind)
                        .toArray())
            .toList();
    double[] sums =
        members.stream()
            .mapToDouble(
                blocks ->
                    Arrays.stream(blocks).mapToDouble(block -> ranks.blockPageRanks()[block]).sum())
            .toArray();
    double[] means = {share(sums[0], members.get(0).length), share(sums[1], members.get(1).length)};
    for (int at = 0; at < kinds.size(); at++) {
      String kind = kinds.get(at).label();
      add("reach", kind, pageShare(members.get(at), Block::targetPages));
      add("spread", kind, pageShare(members.get(at), Block::containers));
      add("block-pagerank-share", kind, share(sums[at], sums[0] + sums[1]));
      add("mean-block-pagerank-share", kind, share(means[at], means[0] + means[1]));
    }
  }

  private double pageShare(int[] blocks, Function<Block, int[]> pages) {
    return share(
        IntSets.union(IntList.of(blocks), block -> pages.apply(classified.blocks().get(block)))
            .length,
        site.pageCount());
  }

  private void components(String table, int[] component) {
    List<int[]> components = MenuGraph.blocksOf(component, classified);
    int[] largest =
        components.stream()
            .max(Comparator.comparingInt(blocks -> blocks.length))
            .orElse(IntArrays.EMPTY_ARRAY);
    add(table, "count", components.size());
    add(
        table,
        "under-5",
        (double) components.stream().filter(blocks -> blocks.length < SMALL_COMPONENT).count());
    add(
        table,
        "over-10",
        (double) components.stream().filter(blocks -> blocks.length > LARGE_COMPONENT).count());
    add(table, "largest", largest.length);
    add(
        table,
        "largest-share",
        share(largest.length, Collections.frequency(classified.kinds(), BlockKind.STRUCTURAL)));
    add(table, "largest-reach", pageShare(largest, Block::targetPages));
    add(table, "largest-spread", pageShare(largest, Block::containers));
  }

  /** For each page of each subsite, its links from the subsite and from the rest of the site. */
  private void inLinks(Method method, List<Subsite> subsites) {

    IntGraph sources = classified.links().sources();
    var inside = new IntArrayList();
    var outside = new IntArrayList();
    for (Subsite subsite : subsites) {
      if (method == Method.NESTED && subsite.parent() == null) {
        continue;
      }
      int[] pages = subsite.members();
      double within = 0;
      double all = 0;
      for (int page : pages) {
        inside.add(IntSets.overlap(sources.successors(page), pages));
        outside.add(sources.degree(page) - inside.topInt());
        within += inside.topInt();
        all += sources.degree(page);
      }
      add(method.label() + "-subsite-links-inside", subsite.id(), within);
      add(method.label() + "-subsite-links-outside", subsite.id(), all - within);
    }
    histogram(method.label() + "-in-degree-inside", inside.toIntArray());
    histogram(method.label() + "-in-degree-outside", outside.toIntArray());
  }

  private static double share(double part, double whole) {
    return whole == 0 ? 0 : part / whole;
  }
}
