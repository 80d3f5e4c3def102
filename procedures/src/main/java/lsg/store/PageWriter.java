package lsg.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import lsg.analysis.Analysis;
import lsg.blocks.Placement;
import lsg.graph.Distances;
import lsg.graph.IntGraph;
import lsg.ranks.Ranks;
import lsg.roles.Roles;
import lsg.tree.Evidence;
import lsg.tree.PageTree;
import org.neo4j.graphdb.Node;

/** Writes what an analysis says of each page, and the relationships that leave it. */
final class PageWriter {
  private static final List<String> LINK_KEYS = List.of("count", "template");
  private static final List<String> CHILD_KEYS = List.of(Keys.EVIDENCE);

  private final long[] nodes;
  private final Analysis analysis;
  private final BlockWriter blocks;
  private final SubsiteWriter subsites;
  private final IntGraph blocksOnPage;
  private final IntGraph subsitesOfPage;

  PageWriter(StoredSite stored, Analysis analysis, BlockWriter blocks, SubsiteWriter subsites) {
    this.analysis = analysis;
    this.blocks = blocks;
    this.subsites = subsites;
    nodes = stored.urlNodes();
    int count = analysis.site().pageCount();
    blocksOnPage = Placement.of(analysis.blocks(), block -> true, count);
    subsitesOfPage =
        IntGraph.of(analysis.subsites().size(), at -> analysis.subsites().get(at).pages())
            .reversed(count);
  }

  void write(Batch batch, int page) {
    Node node = batch.node(nodes[page]);
    Ranks ranks = analysis.ranks();
    int depth = ranks == null ? Distances.UNREACHED : ranks.depths()[page];
    batch.set(node, Keys.DEPTH, depth == Distances.UNREACHED ? null : depth);
    batch.set(node, Keys.PAGE_RANK, ranks == null ? null : ranks.pageRanks()[page]);
    batch.set(node, Keys.EDITORIAL_RANK, ranks == null ? null : ranks.editorialRanks()[page]);
    batch.set(node, Keys.BEST_BLOCK_RANK, ranks == null ? null : ranks.bestBlockRanks()[page]);
  }

  void connect(Batch batch, int page) {
    batch.connect(nodes[page], Relation.LINKS_TO, links(page));
    batch.connect(
        nodes[page],
        Relation.CONTAINS,
        Arrays.stream(blocksOnPage.successors(page))
            .mapToObj(block -> Edge.to(blocks.node(block)))
            .toList());
    batch.connect(
        nodes[page],
        Relation.IN_SUBSITE,
        Arrays.stream(subsitesOfPage.successors(page))
            .mapToObj(at -> Edge.to(subsites.node(analysis.subsites().get(at).id())))
            .toList());
    batch.connect(nodes[page], Relation.CHILD_OF, parent(page));
  }

  private List<Edge> links(int page) {
    IntGraph links = analysis.links().all();
    Roles roles = analysis.roles();
    List<Edge> edges = new ArrayList<>();
    for (int edge = links.start(page); edge < links.end(page); edge++) {
      int target = links.target(edge);
      edges.add(
          new Edge(
              nodes[target],
              LINK_KEYS,
              analysis.links().count(edge),
              roles == null ? null : !roles.editorial().hasEdge(page, target)));
    }
    return edges;
  }

  private List<Edge> parent(int page) {
    PageTree tree = analysis.tree();
    if (tree == null || page == tree.root() || tree.parent(page) == tree.pageCount()) {
      return List.of();
    }
    Evidence evidence = tree.evidence(page);
    return List.of(
        new Edge(
            nodes[tree.parent(page)], CHILD_KEYS, evidence == null ? "none" : evidence.label()));
  }
}
