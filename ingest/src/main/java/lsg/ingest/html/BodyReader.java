package lsg.ingest.html;

import lsg.model.page.BodyFacts;
import org.jsoup.nodes.Element;

/** Finds a page's {@link BodyFacts} in a walk of its own. */
final class BodyReader {
  private BodyReader() {}

  static BodyFacts read(Element root) {
    var walk = new OutlineBuilder(head -> {});
    var annotations = new AnnotationFinder();
    root.filter(new TraitFinder(walk, annotations::note));
    return walk.body(annotations);
  }
}
