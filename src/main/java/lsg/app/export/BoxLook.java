package lsg.app.export;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import lsg.app.output.Row;

/** The colours of the diagram's boxes in a file. */
enum BoxLook {
  TOP("#00619a", "#00619a", "#ffffff"),
  SECTION("#e7f2f9", "#0072b2", "#1b2430"),
  PAGE("#ffffff", "#808a96", "#1b2430"),
  STACK("#ffffff", "#808a96", "#566272");

  static final String LINE = "#808a96";

  /** How far each sheet behind a stack stands out, the hindmost first. */
  static final List<Integer> SHEETS = List.of(6, 3);

  private static final Pattern SERVED = Pattern.compile("https?://(?![^/]*\\.invalid/)");

  final String fill;
  final String stroke;
  final String ink;

  BoxLook(String fill, String stroke, String ink) {
    this.fill = fill;
    this.stroke = stroke;
    this.ink = ink;
  }

  static BoxLook of(Row box) {
    return box.get("parent") == null ? TOP : valueOf(box.text("kind").toUpperCase(Locale.ROOT));
  }

  boolean isBold() {
    return this == TOP || this == SECTION;
  }

  /** Empty for a stack, and for a folder that was given no base URL. */
  static Optional<String> link(Row box) {
    return Optional.ofNullable((String) box.get("url"))
        .filter(url -> SERVED.matcher(url).lookingAt());
  }
}
