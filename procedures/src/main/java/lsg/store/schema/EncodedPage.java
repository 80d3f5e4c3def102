package lsg.store.schema;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import lsg.model.page.Annotations;
import lsg.model.page.PageCodec;
import lsg.model.page.PageContent;
import lsg.model.page.PageFacts;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;

/** What an import stored of a page. It can be decoded outside the transaction, on any thread. */
public record EncodedPage(
    String title,
    byte[] targets,
    byte[] outline,
    byte @Nullable [] annotations,
    byte @Nullable [] facts) {
  public static EncodedPage of(Node node) {
    Map<String, Object> stored =
        node.getProperties(Keys.TITLE, Keys.TARGETS, Keys.OUTLINE, Keys.ANNOTATIONS, Keys.FACTS);
    return new EncodedPage(
        (String) requireNonNull(stored.get(Keys.TITLE)),
        (byte[]) requireNonNull(stored.get(Keys.TARGETS)),
        (byte[]) requireNonNull(stored.get(Keys.OUTLINE)),
        (byte[]) stored.get(Keys.ANNOTATIONS),
        (byte[]) stored.get(Keys.FACTS));
  }

  public PageContent page() {
    return new PageContent(
        title,
        PageCodec.decodeTargets(targets),
        PageCodec.decode(outline),
        Annotations.decode(annotations),
        PageFacts.decode(facts));
  }
}
