package lsg.ingest.html;

import lsg.model.scan.Tag;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;

/** An element as the scanners see it. They ask for many attributes, and most are absent. */
final class JsoupTag implements Tag {
  private final Element element;
  private final String name;

  /** A bit for the hash of each attribute's name. */
  private long keys;

  JsoupTag(Element element) {
    this.element = element;
    name = element.normalName();
    if (element.attributesSize() > 0) {
      for (Attribute attribute : element.attributes()) {
        keys |= bit(attribute.getKey());
      }
    }
  }

  private static long bit(String key) {
    return 1L << (key.hashCode() & (Long.SIZE - 1));
  }

  Element element() {
    return element;
  }

  @Override
  public String name() {
    return name;
  }

  boolean is(String other) {
    return name.equals(other);
  }

  boolean has(String key) {
    return (keys & bit(key)) != 0 && element.attributes().hasKey(key);
  }

  @Override
  public String attribute(String key) {
    return (keys & bit(key)) == 0 ? "" : element.attributes().get(key);
  }
}
