package lsg.store.results;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.analysis.Analysis;
import lsg.detect.blocks.Block;
import lsg.detect.subsites.SectionPaths;
import lsg.detect.tree.PageTree;
import lsg.detect.tree.Reason;
import lsg.graph.IntGraph;
import lsg.insight.diagram.Diagram;
import lsg.model.site.Site;
import lsg.store.schema.Relation;
import lsg.store.schema.StoredReason;
import lsg.store.transactions.Edge;
import org.jspecify.annotations.Nullable;

/** Where an analysis puts each page. That is all that a correction can change of a page. */
final class PagePlaces {
  /**
   * @param section null before the last step
   * @param parent {@link PageTree#NO_NODE} if it has none, and then no reason either
   */
  private record Place(
      @Nullable String section,
      List<String> subsites,
      int parent,
      int position,
      @Nullable Reason reason) {}

  private final Analysis analysis;
  private final List<String> sections;
  private final IntGraph subsitesOfPage;
  private final int[] positions;

  PagePlaces(Analysis analysis) {
    this.analysis = analysis;
    int count = analysis.site().pageCount();
    PageTree tree = analysis.tree();
    sections = tree == null ? List.of() : SectionPaths.ofPages(analysis.subsites(), count);
    positions = tree == null ? IntArrays.EMPTY_ARRAY : tree.placesAmongSiblings(analysis.site());
    subsitesOfPage =
        IntGraph.of(analysis.subsites().size(), at -> analysis.subsites().get(at).pages())
            .reversed(count);
  }

  private Place of(int page) {
    List<String> subsites =
        Arrays.stream(subsitesOfPage.successors(page))
            .mapToObj(at -> analysis.subsites().get(at).id())
            .toList();
    PageTree tree = analysis.tree();
    return tree == null || page == tree.root() || !tree.isPage(tree.parentPage(page))
        ? new Place(section(page), subsites, PageTree.NO_NODE, 0, null)
        : new Place(
            section(page), subsites, tree.parentPage(page), positions[page], tree.reason(page));
  }

  @Nullable String section(int page) {
    return sections.isEmpty() ? null : sections.get(page);
  }

  /** The relationships that say where a page is. */
  Map<Relation, List<Edge>> edges(int page, StoredSite stored) {
    Place place = of(page);
    Map<Relation, List<Edge>> edges = new EnumMap<>(Relation.class);
    edges.put(
        Relation.IN_SUBSITE,
        place.subsites().stream().map(id -> Edge.to(stored.subsites().node(id))).toList());
    edges.put(
        Relation.CHILD_OF,
        place.reason() == null
            ? List.of()
            : List.of(
                new Edge(
                    stored.node(place.parent()),
                    StoredReason.KEYS,
                    StoredReason.values(place.position(), place.reason()))));
    return edges;
  }

  Diagram.Page inDiagram(int page) {
    Place place = of(page);
    Site site = analysis.site();
    Reason reason = place.reason();
    return new Diagram.Page(
        site.urls().url(page),
        site.titles().get(page),
        reason == null ? null : site.urls().url(place.parent()),
        reason == null ? "" : reason.evidence(),
        place.position());
  }

  /** The pages whose places are not the same in another analysis of the site. */
  int[] differingFrom(PagePlaces other) {
    return IntStream.range(0, analysis.site().pageCount())
        .filter(page -> !of(page).equals(other.of(page)))
        .toArray();
  }

  /** Tells the analysis from one that has other blocks or puts a page elsewhere. */
  long digest() {
    return Stream.concat(
            analysis.blocks().stream().map(Block::id),
            IntStream.range(0, analysis.site().pageCount()).mapToObj(this::of))
        .mapToLong(Object::hashCode)
        .reduce(1, (digest, next) -> HashCommon.murmurHash3(digest + next));
  }
}
