package lsg.store;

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
record SurveyNode(Node node) {
  /** The key under which its other nodes have its name. */
  static final String SURVEY = "survey";

  static final String SOURCE = "source";
  static final String PAGES = "pages";
  static final String DOMAINS = "domains";
  static final String STATE = "state";
  static final String READY = "ready";
  static final String REVISION = "revision";
  static final String FORMAT = "format";

  SurveyNode {
    if (((Number) node.getProperty(FORMAT)).longValue() > PageCodec.FORMAT) {
      throw new Refusal(
          "Survey '"
              + Nodes.text(node, Keys.NAME)
              + "' was stored by a newer version of lsg. Upgrade lsg.");
    }
  }

  static List<SurveyNode> all(Transaction tx) {
    try (ResourceIterator<Node> nodes = tx.findNodes(Labels.LSG_SURVEY)) {
      return nodes.stream()
          .map(SurveyNode::new)
          .sorted(Comparator.comparing(SurveyNode::name))
          .toList();
    }
  }

  static Optional<SurveyNode> find(Transaction tx, String name) {
    return all(tx).stream().filter(survey -> survey.name().equals(name)).findFirst();
  }

  static SurveyNode named(Transaction tx, String name) {
    return find(tx, name)
        .orElseThrow(
            () -> Refusal.unknown(SURVEY, name, all(tx).stream().map(SurveyNode::name).toList()));
  }

  static void forEachMember(Transaction tx, String name, Consumer<Node> action) {
    try (ResourceIterator<Node> nodes = tx.findNodes(Labels.LSG, SURVEY, name)) {
      nodes.forEachRemaining(action);
    }
  }

  String name() {
    return Nodes.text(node, Keys.NAME);
  }

  boolean isReady() {
    return Nodes.text(node, STATE).equals(READY);
  }

  /** A number that changes before any write to the survey. */
  long revision() {
    return count(REVISION);
  }

  long count(String key) {
    return ((Number) node.getProperty(key, 0)).longValue();
  }
}
