package lsg.store.questions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.analysis.Analysis;
import lsg.analysis.LoadedSite;
import lsg.analysis.Step;
import lsg.analysis.Timings;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.BlockGraph;
import lsg.detect.blocks.BlockKind;
import lsg.detect.menus.MenuRow;
import lsg.graph.Checkpoint;
import lsg.store.results.StoredSite;
import lsg.store.schema.Keys;
import lsg.store.schema.Labels;
import lsg.store.schema.Nodes;
import lsg.store.schema.Relation;
import lsg.store.schema.StoredMenus;
import lsg.store.transactions.Database;
import lsg.store.transactions.HeapBudget;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;

/** Answers questions about stored blocks. */
public final class BlockQueries {
  public record Row(
      String id,
      String kind,
      String role,
      long targets,
      long containers,
      double reach,
      double spread,
      @Nullable String domPath,
      String name) {}

  public record WeightedEdge(String source, String target, long weight) {}

  private static final List<String> KINDS =
      Arrays.stream(BlockKind.values()).map(BlockKind::label).toList();
  private static final Comparator<Row> ORDER =
      Comparator.<Row>comparingInt(row -> KINDS.indexOf(row.kind()))
          .thenComparingLong(row -> -row.containers())
          .thenComparingLong(row -> -row.targets())
          .thenComparing(Row::id);

  private final Database database;

  public BlockQueries(Database database) {
    this.database = database;
  }

  /** By kind, and then from the most widespread down. */
  public List<Row> blocks(String site) {
    return database.ask(
        site,
        unused -> {
          List<Row> rows = new ArrayList<>();
          database.forEachNode(
              site,
              node -> {
                for (BlockKind kind : BlockKind.values()) {
                  if (node.hasLabel(Labels.of(kind))) {
                    rows.add(row(node, kind));
                  }
                }
              });
          rows.sort(ORDER);
          return rows;
        });
  }

  public List<MenuRow> menus(String site) {
    return database.ask(site, StoredMenus::read);
  }

  private static Row row(Node block, BlockKind kind) {
    return new Row(
        Nodes.text(block, Keys.ID),
        kind.label(),
        Nodes.text(block, Keys.ROLE),
        block.getDegree(Relation.TARGETS, Direction.OUTGOING),
        block.getDegree(Relation.CONTAINS, Direction.INCOMING),
        Nodes.number(block, Keys.REACH),
        Nodes.number(block, Keys.SPREAD),
        (String) block.getProperty(Keys.DOM_PATH, null),
        Nodes.text(block, Keys.NAME));
  }

  /** Reads the site at once, and works out the edges as they are asked for. */
  public Stream<WeightedEdge> blockGraph(String site) {
    Checkpoint checkpoint = database.checkpoint();
    Analysis analysis =
        database.ask(
            site,
            node -> {
              try (var heap = new HeapBudget(checkpoint)) {
                LoadedSite read =
                    new StoredSite(database.caller(), node, heap)
                        .load(node.settings().blockRule(), heap);
                return Analysis.of(read, node.settings(), Step.MERGE, new Timings(), heap);
              }
            });
    List<Block> blocks = analysis.blocks();
    BlockGraph graph = BlockGraph.ofAll(blocks, analysis.links());
    return IntStream.range(0, blocks.size())
        .boxed()
        .flatMap(
            source -> {
              checkpoint.check();
              return graph.edgesFrom(source).stream()
                  .map(
                      edge ->
                          new WeightedEdge(
                              blocks.get(source).id(),
                              blocks.get(edge.target()).id(),
                              edge.weight()));
            });
  }
}
