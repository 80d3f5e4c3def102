package lsg.store.transactions;

import lsg.store.schema.Keys;
import lsg.store.schema.Labels;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/** Keeps to one writer for each site. */
public final class SiteLock {
  private SiteLock() {}

  public static boolean schemaExists(Transaction tx) {
    return tx.schema().getConstraints(Labels.LSG_LOCK).iterator().hasNext();
  }

  /**
   * Waits for other writers, and then keeps them out until the transaction ends, however it ends.
   * Claiming a unique key takes its lock; deleting the node at once leaves nothing to clean up.
   */
  public static void take(Transaction tx, String site) {
    Node claim = tx.createNode(Labels.LSG_LOCK);
    claim.setProperty(Keys.NAME, site);
    claim.delete();
  }
}
