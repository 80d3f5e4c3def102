package lsg.app.traffic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.app.client.Store;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;

/**
 * A table of URLs with the page and the section of each row.
 *
 * @param locations the rows of {@code lsg.locate}, one for each row of the table
 */
public record LocatedTable(UrlTable table, List<Row> locations) {
  private static final List<String> ADDED = List.of("input", "url", "subsite", "section");

  public static LocatedTable of(UrlTable table, Store store, String site) {
    return new LocatedTable(
        table, store.call("locate", site, table.column(table.urlColumn())).list());
  }

  /** Whether a row is about a URL, unlike a total or a note. */
  boolean hasUrl(int row) {
    return locations.get(row).get("url") != null
        || UrlTable.isUrl(locations.get(row).text("input"));
  }

  /** Says how many rows were placed, and how many were not. */
  public String summary() {
    List<String> unknown =
        IntStream.range(0, locations.size())
            .filter(this::hasUrl)
            .mapToObj(locations::get)
            .filter(location -> location.get("url") == null)
            .map(location -> location.text("input"))
            .toList();
    long found = locations.stream().filter(location -> location.get("url") != null).count();
    long others = locations.size() - found - unknown.size();
    return "Found the page of %s by the column '%s'."
            .formatted(Texts.count(found, "row"), table.columns().get(table.urlColumn()))
        + (unknown.isEmpty()
            ? ""
            : " No page of the site: %s, such as %s"
                .formatted(Texts.count(unknown.size(), "row"), unknown.get(0)))
        + (others == 0 ? "" : "\nWithout a URL: %s.".formatted(Texts.count(others, "row")));
  }

  /** The table's own columns, and then the section alone or all that {@code lsg.locate} gives. */
  public Rows rows(boolean sectionAlone) {
    List<String> added = sectionAlone ? List.of("section") : ADDED;
    return new Rows(
        Stream.concat(distinct(table.columns(), added).stream(), added.stream()).toList(),
        IntStream.range(0, locations.size())
            .mapToObj(
                row ->
                    Stream.<@Nullable Object>concat(
                            table.rows().get(row).stream(),
                            added.stream().map(locations.get(row)::get))
                        .toList())
            .iterator());
  }

  /** Numbers the titles that occur twice or are taken, since JSON has one value for a name. */
  static List<String> distinct(List<String> titles, List<String> taken) {
    Set<String> used = new HashSet<>(taken);
    List<String> names = new ArrayList<>();
    for (String title : titles) {
      String name = title;
      for (int number = 2; !used.add(name); number++) {
        name = title + " (" + number + ")";
      }
      names.add(name);
    }
    return names;
  }
}
