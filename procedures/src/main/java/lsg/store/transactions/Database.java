package lsg.store.transactions;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import lsg.graph.Checkpoint;
import lsg.store.schema.Nodes;
import lsg.store.schema.RootNode;
import lsg.store.schema.SiteNode;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/**
 * What a procedure works with: its database, its caller's transaction, and its termination check.
 */
public record Database(GraphDatabaseService db, Transaction caller, Checkpoint checkpoint) {

  /**
   * Becomes a site's one writer until the caller's transaction ends. Once that transaction has
   * itself begun to write the site, all further writes go into it too.
   */
  public Batches writerOf(String site) {
    SiteLock.take(caller, site);
    try (Transaction outside = db.beginTx()) {
      boolean begun = !revision(caller, site).equals(revision(outside, site));
      return new Batches(db, checkpoint, begun ? caller : null);
    }
  }

  private static Optional<Long> revision(Transaction tx, String site) {
    return SiteNode.find(tx, site).map(SiteNode::revision);
  }

  /** Answers from a ready site, and refuses the answer if the site changed meanwhile. */
  public <T> T ask(String site, Function<SiteNode, T> question) {
    return ask(SiteNode.KIND, site, question);
  }

  /** The same for a site or a survey. */
  public <N extends RootNode, T> T ask(
      RootNode.Kind<N> kind, String name, Function<N, T> question) {
    N root = kind.named(caller, name);
    long revision = root.revision();
    root.requireReady();
    Runnable requireUnchanged =
        () -> {
          if (kind.named(caller, name).revision() != revision) {
            throw root.refusal("changed while it was being read. Ask again.");
          }
        };
    T answer;
    try {
      answer = question.apply(root);
    } catch (RuntimeException e) {
      requireUnchanged.run();
      throw e;
    }
    requireUnchanged.run();
    return answer;
  }

  /** Visits a site's nodes, with the termination check before each. */
  public void forEachNode(String site, Consumer<Node> action) {
    Nodes.forEach(
        caller,
        site,
        node -> {
          checkpoint.check();
          action.accept(node);
        });
  }
}
