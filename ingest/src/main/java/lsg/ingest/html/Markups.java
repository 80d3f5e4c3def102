package lsg.ingest.html;

import org.jsoup.nodes.Element;

/** Reads attributes. */
final class Markups {
  private Markups() {}

  static String first(Element element, String... names) {
    return new OutlineBuilder.JsoupTag(element).first(names);
  }
}
