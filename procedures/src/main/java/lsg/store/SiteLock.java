package lsg.store;

import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/** Keeps to one writer for each site. */
final class SiteLock {
  private SiteLock() {}

  static boolean schemaExists(Transaction tx) {
    return tx.schema().getConstraints(Labels.LSG_LOCK).iterator().hasNext();
  }

  /**
   * Waits for other writers, and then keeps them out until the transaction ends, however it ends.
   * Claiming a unique key takes its lock; deleting the node at once leaves nothing to clean up.
   */
  static void take(Transaction tx, String site) {
    Node claim = tx.createNode(Labels.LSG_LOCK);
    claim.setProperty(Keys.NAME, site);
    claim.delete();
  }
}
