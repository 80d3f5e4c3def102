package lsg.store.questions;

import java.util.List;
import lsg.Refusal;
import lsg.detect.subsites.Method;
import lsg.detect.subsites.SubsiteRow;
import lsg.insight.diagram.Diagram;
import lsg.insight.diagram.DiagramBox;
import lsg.store.schema.StoredSectionPages;
import lsg.store.transactions.Database;
import org.jspecify.annotations.Nullable;

/** Reads what the site-map diagram is drawn from. */
public final class DiagramQueries {
  private DiagramQueries() {}

  /** The diagram of a subsite, or of the whole site for null. */
  public static List<DiagramBox> diagram(
      Database database, String site, @Nullable String subsite, Diagram.Extent extent) {
    var subsites = new SubsiteQueries(database);

    return database.ask(
        site,
        unused ->
            Diagram.of(
                within(subsites.subsites(site, Method.NESTED), subsite),
                id -> {
                  database.checkpoint().check();
                  return StoredSectionPages.read(subsites.subsite(site, id));
                },
                extent));
  }

  private static List<SubsiteRow> within(List<SubsiteRow> all, @Nullable String id) {
    if (id == null) {
      return all;
    }
    List<String> ids = all.stream().map(SubsiteRow::id).toList();
    int first = ids.indexOf(id);
    if (first < 0) {
      throw Refusal.unknown("subsite", id, ids);
    }
    SubsiteRow top = all.get(first);
    return all.stream()
        .skip(first)
        .takeWhile(row -> row.equals(top) || row.level() > top.level())
        .toList();
  }
}
