package lsg.store.schema;

import java.util.function.Consumer;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/** The node that names a survey, and the way to its other nodes. */
public final class SurveyNode extends RootNode {
  public static final Kind<SurveyNode> KIND =
      new Kind<>("Survey", 1, Labels.LSG_SURVEY, Labels.SURVEY, SurveyNode::new);

  /** The key under which its other nodes have its name. */
  public static final String SURVEY = "survey";

  private static final String DOMAINS = "domains";

  private SurveyNode(Node node) {
    super(node, KIND);
  }

  public static void forEachMember(Transaction tx, String name, Consumer<Node> action) {
    try (ResourceIterator<Node> nodes = tx.findNodes(Labels.LSG, SURVEY, name)) {
      nodes.forEachRemaining(action);
    }
  }

  public long domains() {
    return count(DOMAINS);
  }

  public void markImporting(String source) {
    node().setProperty(SOURCE, source);
    mark(IMPORTING);
  }

  public void markReady(int pages, int domains) {
    node().setProperty(PAGES, pages);
    node().setProperty(DOMAINS, domains);
    mark(READY);
  }
}
