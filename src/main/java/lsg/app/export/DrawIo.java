package lsg.app.export;

import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLStreamException;
import lsg.app.output.Row;
import org.apache.commons.text.StringEscapeUtils;

/** Writes the site-map diagram for draw.io, as boxes that can be moved with their lines. */
final class DrawIo {
  private static final String LAYER = "1";

  private DrawIo() {}

  static void write(List<Row> boxes, Xml xml) throws XMLStreamException {
    xml.start("mxfile")
        .start("diagram", "id", "site-map", "name", "Site map")
        .start("mxGraphModel", "page", 0)
        .start("root")
        .line();
    xml.empty("mxCell", "id", 0).empty("mxCell", "id", LAYER, "parent", 0).line();
    for (Row box : boxes) {
      vertex(box, xml);
    }
    for (Row box : boxes) {
      if (box.get("parent") != null) {
        edge(boxes.get((int) box.number("parent")), box, xml);
      }
    }
    xml.end().end().end().end();
  }

  private static String id(Row box) {
    return "box-" + box.number("number");
  }

  /** A label is HTML, as only that wraps. */
  private static void vertex(Row box, Xml xml) throws XMLStreamException {
    BoxLook look = BoxLook.of(box);
    String label = StringEscapeUtils.escapeHtml4(box.text("name"));
    String caption = box.text("caption");
    String value =
        (look.isBold() ? "<b>" + label + "</b>" : label)
            + (caption.isEmpty() ? "" : "<br>" + caption);
    String style =
        "html=1;whiteSpace=wrap;overflow=hidden;spacing=0;fillColor=%s;strokeColor=%s;fontColor=%s;"
            .formatted(look.fill, look.stroke, look.ink);
    xml.start(
            "mxCell",
            "id",
            id(box),
            "value",
            value,
            "style",
            style + (look == BoxLook.STACK ? "shape=mxgraph.basic.layered_rect;dx=6;" : ""),
            "vertex",
            1,
            "parent",
            LAYER)
        .empty(
            "mxGeometry",
            "x",
            box.number("x"),
            "y",
            box.number("y"),
            "width",
            box.number("width"),
            "height",
            box.number("height"),
            "as",
            "geometry")
        .end()
        .line();
  }

  private static void edge(Row parent, Row box, Xml xml) throws XMLStreamException {
    List<String> points = box.texts("edge");
    String style =
        "edgeStyle=orthogonalEdgeStyle;rounded=0;endArrow=none;strokeColor="
            + BoxLook.LINE
            + ";"
            + anchor("exit", parent, points.subList(0, 2))
            + anchor("entry", box, points.subList(points.size() - 2, points.size()));
    xml.start(
            "mxCell",
            "id",
            "to-" + id(box),
            "style",
            style,
            "edge",
            1,
            "parent",
            LAYER,
            "source",
            id(parent),
            "target",
            id(box))
        .start("mxGeometry", "relative", 1, "as", "geometry")
        .start("Array", "as", "points");
    for (int at = 2; at < points.size() - 2; at += 2) {
      xml.empty("mxPoint", "x", points.get(at), "y", points.get(at + 1));
    }
    xml.end().end().end().line();
  }

  /** Where a line meets a box, in shares of its width and height. */
  private static String anchor(String end, Row box, List<String> point) {
    return String.format(
        Locale.ROOT,
        "%1$sX=%2$.3f;%1$sY=%3$.3f;",
        end,
        (Double.parseDouble(point.get(0)) - box.number("x")) / box.number("width"),
        (Double.parseDouble(point.get(1)) - box.number("y")) / box.number("height"));
  }
}
