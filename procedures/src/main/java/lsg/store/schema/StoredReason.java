package lsg.store.schema;

import java.util.List;
import java.util.Optional;
import lsg.detect.tree.Reason;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.ResourceIterable;

/** The form in which a page's {@code CHILD_OF} holds its {@link Reason}. */
public final class StoredReason {
  private static final String LABEL = "label";
  private static final String RUNNER_UP = "runnerUp";

  /** The properties of the relationship. */
  public static final List<String> KEYS =
      List.of(Keys.POSITION, Keys.EVIDENCE, Keys.CONFIDENCE, LABEL, RUNNER_UP);

  private StoredReason() {}

  /** A value for each of the {@link #KEYS}. */
  public static @Nullable Object[] values(int position, Reason reason) {
    return new @Nullable Object[] {
      position,
      reason.evidence(),
      reason.confidence(),
      Texts.orNull(reason.label()),
      Texts.orNull(reason.runnerUp())
    };
  }

  /** Empty for a page without a parent, and for an analysis in format 1. */
  public static Optional<Reason> of(Node page) {
    try (ResourceIterable<Relationship> up =
        page.getRelationships(Direction.OUTGOING, Relation.CHILD_OF)) {
      return up.stream()
          .filter(each -> each.hasProperty(Keys.CONFIDENCE))
          .findFirst()
          .map(
              each ->
                  new Reason(
                      (String) each.getProperty(Keys.EVIDENCE),
                      (String) each.getProperty(LABEL, ""),
                      (Double) each.getProperty(Keys.CONFIDENCE),
                      (String) each.getProperty(RUNNER_UP, "")));
    }
  }
}
