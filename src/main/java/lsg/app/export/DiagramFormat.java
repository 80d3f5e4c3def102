package lsg.app.export;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import lsg.Labelled;
import lsg.app.output.Row;

/**
 * The forms in which the site-map diagram is written. Each takes the rows of {@code lsg.diagram}.
 */
public enum DiagramFormat implements Labelled {
  SVG,
  DRAWIO,
  MARKDOWN;

  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*_\\[\\]<>&~#|$!]|^[-+=]|(?<=^\\d{1,9})[.)]");

  /** The label of the format that a word or a file's ending stands for. */
  public static String labelOf(String word) {
    return switch (word.toLowerCase(Locale.ROOT)) {
      case "md" -> MARKDOWN.label();
      case "draw.io", "xml" -> DRAWIO.label();
      default -> word;
    };
  }

  void write(List<Row> boxes, Writer out) throws IOException {
    switch (this) {
      case SVG -> Xml.document(out, xml -> DiagramSvg.write(boxes, xml));
      case DRAWIO -> Xml.document(out, xml -> DrawIo.write(boxes, xml));
      case MARKDOWN -> outline(boxes, out);
    }
  }

  /** A heading and a nested list. */
  private static void outline(List<Row> boxes, Writer out) throws IOException {
    for (Row box : boxes) {
      int level = (int) box.number("level");
      String name =
          MARKUP.matcher(box.text("name").replaceAll("\\p{Cc}", " ").strip()).replaceAll("\\\\$0");
      String linked =
          BoxLook.link(box)
              .map(url -> "[" + name + "](<" + url.replace("\\", "%5C") + ">)")
              .orElse(name);
      String line =
          switch (BoxLook.of(box)) {
                case SECTION -> "**" + linked + "**";
                case STACK -> "*" + linked + "*";
                default -> linked;
              }
              + (box.text("caption").isEmpty() ? "" : " (" + box.text("caption") + ")");
      out.write(level == 0 ? "# " + line + "\n\n" : "  ".repeat(level - 1) + "- " + line + "\n");
    }
  }
}
