package lsg.insight.diagram;

import java.util.List;
import lsg.Labelled;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;

/** What a box shows, before it has a place. */
record DiagramItem(
    Kind kind,
    String name,
    @Nullable String url,
    @Nullable String subsite,
    long pages,
    boolean counted,
    List<DiagramItem> children) {
  enum Kind implements Labelled {
    SECTION,
    PAGE,
    STACK
  }

  /** Whether it is a page or a stack of pages. */
  boolean isLoose() {
    return kind == Kind.PAGE || !counted;
  }

  String caption() {
    return counted ? Texts.count(pages, "page") : "";
  }
}
