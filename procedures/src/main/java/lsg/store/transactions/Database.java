package lsg.store.transactions;

import java.util.function.Function;
import lsg.Refusal;
import lsg.graph.Checkpoint;
import lsg.store.schema.SiteNode;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Transaction;

/**
 * What a procedure works with: its database, its caller's transaction, and its termination check.
 */
public record Database(GraphDatabaseService db, Transaction caller, Checkpoint checkpoint) {

  /** Becomes a site's one writer until the caller's transaction ends. */
  public Batches writerOf(String site) {
    SiteLock.take(caller, site);
    return new Batches(db, checkpoint);
  }

  /** Answers from a ready site, and refuses the answer if the site changed meanwhile. */
  public <T> T ask(String name, Function<SiteNode, T> question) {
    SiteNode site = SiteNode.named(caller, name);
    long revision = site.revision();
    site.requireReady();
    T answer;
    try {
      answer = question.apply(site);
    } catch (RuntimeException e) {
      requireRevision(name, revision);
      throw e;
    }
    requireRevision(name, revision);
    return answer;
  }

  private void requireRevision(String name, long revision) {
    if (SiteNode.named(caller, name).revision() != revision) {
      throw new Refusal("Site '" + name + "' changed while it was being read. Ask again.");
    }
  }
}
