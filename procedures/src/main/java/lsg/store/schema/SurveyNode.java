package lsg.store.schema;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import lsg.Refusal;
import lsg.model.page.PageCodec;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/** The node that names a survey, and the way to its other nodes. */
public record SurveyNode(Node node) {
  /** The key under which its other nodes have its name. */
  public static final String SURVEY = "survey";

  public static final String SOURCE = "source";
  public static final String PAGES = "pages";
  public static final String DOMAINS = "domains";
  public static final String STATE = "state";
  public static final String READY = "ready";
  public static final String REVISION = "revision";
  public static final String FORMAT = "format";

  public SurveyNode {
    if (((Number) node.getProperty(FORMAT)).longValue() > PageCodec.FORMAT) {
      throw new Refusal(
          "Survey '"
              + Nodes.text(node, Keys.NAME)
              + "' was stored by a newer version of lsg. Upgrade lsg.");
    }
  }

  public static List<SurveyNode> all(Transaction tx) {
    try (ResourceIterator<Node> nodes = tx.findNodes(Labels.LSG_SURVEY)) {
      return nodes.stream()
          .map(SurveyNode::new)
          .sorted(Comparator.comparing(SurveyNode::name))
          .toList();
    }
  }

  public static Optional<SurveyNode> find(Transaction tx, String name) {
    return all(tx).stream().filter(survey -> survey.name().equals(name)).findFirst();
  }

  public static SurveyNode named(Transaction tx, String name) {
    return find(tx, name)
        .orElseThrow(
            () -> Refusal.unknown(SURVEY, name, all(tx).stream().map(SurveyNode::name).toList()));
  }

  public static void forEachMember(Transaction tx, String name, Consumer<Node> action) {
    try (ResourceIterator<Node> nodes = tx.findNodes(Labels.LSG, SURVEY, name)) {
      nodes.forEachRemaining(action);
    }
  }

  public String name() {
    return Nodes.text(node, Keys.NAME);
  }

  public boolean isReady() {
    return Nodes.text(node, STATE).equals(READY);
  }

  /** A number that changes before any write to the survey. */
  public long revision() {
    return count(REVISION);
  }

  public long count(String key) {
    return ((Number) node.getProperty(key, 0)).longValue();
  }
}
