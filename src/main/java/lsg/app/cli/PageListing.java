package lsg.app.cli;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lsg.app.output.Format;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.detect.subsites.SectionPaths;
import lsg.model.page.Texts;

/** Prints the inventory: a few columns in a table, and every one in JSON and CSV. */
public record PageListing(Format format, Terminal terminal) {
  private static final int SECTION_LENGTH = 40;

  public void print(Rows pages) throws IOException {
    terminal.print(
        format,
        format == Format.TABLE
            ? Rows.of(
                List.of("status", "kind", "indexable", "depth", "words", "section", "url"),
                pages.stream().map(PageListing::line))
            : pages);
  }

  /** The name of the whole site would start every line. */
  private static Row line(Row page) {
    Map<Object, Object> line = new HashMap<>(page.values());
    if (page.get("section") instanceof String section) {
      line.put("section", Texts.shorten(SectionPaths.belowTop(section), SECTION_LENGTH));
    }
    return new Row(line);
  }
}
