package lsg.store.studies;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import lsg.Labelled;
import lsg.detect.blocks.BlockKind;
import lsg.detect.subsites.Method;
import lsg.store.questions.SubsiteQueries;
import lsg.store.schema.Keys;
import lsg.store.schema.Labels;
import lsg.store.schema.Nodes;
import lsg.store.schema.Relation;
import lsg.store.schema.SiteNode;
import lsg.store.transactions.Database;
import lsg.study.evaluation.Nominator;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.ResourceIterable;

/** The candidates for entry pages that each method puts forward. */
final class CandidatePool {
  private CandidatePool() {}

  static Map<Nominator, Set<String>> of(Database database, SiteNode site) {
    Map<Nominator, Set<String>> pool = new EnumMap<>(Nominator.class);
    Arrays.stream(Nominator.values()).forEach(nominator -> pool.put(nominator, new HashSet<>()));
    BiConsumer<Nominator, String> add =
        (nominator, url) -> requireNonNull(pool.get(nominator)).add(url);
    var given = new EvaluationNodes(database.caller(), site);
    for (Node node : given.with(EvaluationNodes.CANDIDATE)) {
      Nominator nominator =
          Labelled.named(Nominator.class, Keys.METHOD, Nodes.text(node, Keys.METHOD));
      given.pageOf(node).ifPresent(url -> add.accept(nominator, url));
    }
    Nodes.forEach(
        database.caller(),
        site.name(),
        node -> {
          database.checkpoint().check();
          if (node.hasLabel(Labels.PAGE) && Nominator.isIndexPage(Nodes.text(node, Keys.URL))) {
            add.accept(Nominator.C, Nodes.text(node, Keys.URL));
          } else if (node.hasLabel(Labels.of(BlockKind.STRUCTURAL))) {
            firstPage(node).ifPresent(url -> add.accept(Nominator.D, url));
          } else if (node.hasLabel(Labels.SUBSITE)) {
            boolean nested = Nodes.text(node, Keys.METHOD).equals(Method.NESTED.label());
            add.accept(nested ? Nominator.F : Nominator.E, SubsiteQueries.entry(node));
          }
        });
    return pool;
  }

  private static Optional<String> firstPage(Node block) {
    try (ResourceIterable<Relationship> targets =
        block.getRelationships(Direction.OUTGOING, Relation.TARGETS)) {
      return targets.stream()
          .filter(
              target ->
                  target.getEndNode().hasLabel(Labels.PAGE)
                      && target.getEndNode().hasLabel(Labels.LSG))
          .min(Comparator.comparingInt(target -> (int) target.getProperty(Keys.POSITION)))
          .map(target -> Nodes.text(target.getEndNode(), Keys.URL));
    }
  }
}
