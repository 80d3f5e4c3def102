package lsg.app.export;

import java.util.List;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;
import lsg.app.output.Row;

/** Writes the site-map diagram as a picture, with attributes that drawing programs keep. */
final class DiagramSvg {
  private static final int MARGIN = 20;
  private static final int FIRST_BASELINE = 17;
  private static final int LINE = 14;

  private DiagramSvg() {}

  static void write(List<Row> boxes, Xml xml) throws XMLStreamException {
    long width = extent(boxes, "x", "width");
    long height = extent(boxes, "y", "height");
    xml.start(
            "svg",
            "xmlns",
            "http://www.w3.org/2000/svg",
            "width",
            width,
            "height",
            height,
            "viewBox",
            "0 0 " + width + " " + height,
            "font-family",
            "Helvetica, Arial, sans-serif",
            "font-size",
            12,
            "text-anchor",
            "middle")
        .line();
    xml.start("title")
        .text("Site map")
        .end()
        .empty("rect", "width", width, "height", height, "fill", "#ffffff")
        .line();
    for (Row box : boxes) {
      if (box.get("parent") != null) {
        xml.empty(
                "polyline",
                "points",
                String.join(" ", box.texts("edge")),
                "fill",
                "none",
                "stroke",
                BoxLook.LINE)
            .line();
      }
    }
    for (Row box : boxes) {
      write(box, xml);
    }
    xml.end();
  }

  private static long extent(List<Row> boxes, String start, String length) {
    return boxes.stream().mapToLong(box -> box.number(start) + box.number(length)).max().orElse(0)
        + MARGIN;
  }

  private static void write(Row box, Xml xml) throws XMLStreamException {
    BoxLook look = BoxLook.of(box);
    Optional<String> link = BoxLook.link(box);
    (link.isPresent() ? xml.start("a", "href", link.get()) : xml.start("g"))
        .start("title")
        .text(box.text("name"))
        .end();
    for (int offset : look == BoxLook.STACK ? BoxLook.SHEETS : List.<Integer>of()) {
      sheet(box, offset, xml);
    }
    sheet(box, 0, xml);
    long x = box.number("x") + box.number("width") / 2;
    long y = box.number("y") + FIRST_BASELINE;
    for (String line : box.texts("lines")) {
      xml.start(
              "text",
              "x",
              x,
              "y",
              y,
              "fill",
              look.ink,
              "font-weight",
              look.isBold() ? "bold" : "normal")
          .text(line)
          .end();
      y += LINE;
    }
    if (!box.text("caption").isEmpty()) {
      xml.start("text", "x", x, "y", y, "fill", look.ink, "font-size", 11)
          .text(box.text("caption"))
          .end();
    }
    xml.end().line();
  }

  private static void sheet(Row box, int offset, Xml xml) throws XMLStreamException {
    BoxLook look = BoxLook.of(box);
    xml.empty(
        "rect",
        "x",
        box.number("x") + offset,
        "y",
        box.number("y") + offset,
        "width",
        box.number("width"),
        "height",
        box.number("height"),
        "rx",
        3,
        "fill",
        look.fill,
        "stroke",
        look.stroke);
  }
}
