package lsg.app.explorer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lsg.app.client.Revision;
import lsg.app.client.Store;
import lsg.ingest.source.Progress;
import lsg.insight.overview.View;
import org.neo4j.driver.Session;

/** The views of one site that need no server, with every answer that they can ask for. */
public final class SiteReport {
  /** The largest subsites have their details and graphs in the report; the map shows all. */
  private static final int DETAILED_SUBSITES = 2_000;

  private static final int GRAPHED_SUBSITES = 60;
  private static final int LINKS_PER_EDGE = 10;
  private static final int DIAGRAM_LEVELS = 2;
  private static final int DIAGRAM_COLUMNS = 6;

  private final Session session;
  private final String site;
  private final List<Map<String, Object>> answers = new ArrayList<>();

  private SiteReport(Session session, String site) {
    this.session = session;
    this.site = site;
  }

  public static String html(Store store, String site, Progress progress) throws IOException {
    Session session = store.connection().session();
    var revision = new Revision(session, site);
    var report = new SiteReport(session, site);
    report.gather(progress);
    revision.requireUnchanged();
    return WebPage.of(
        "report.js", Map.of("site", site, "cypher", ViewQueries.CYPHER, "answers", report.answers));
  }

  private void gather(Progress progress) {
    Stream.of("site", "summary", "statistics", "reach-and-spread", "audit")
        .forEach(name -> add(name, Map.of()));
    List<Map<String, Object>> subsites = add("subsites", Map.of());
    add(
        "diagram",
        Map.of(
            "subsite",
            String.valueOf(subsites.get(0).get("id")),
            "levels",
            DIAGRAM_LEVELS,
            "columns",
            DIAGRAM_COLUMNS));
    List<String> largest =
        subsites.stream()
            .sorted(Comparator.comparingLong(row -> -(Long) requireNonNull(row.get("size"))))
            .limit(DETAILED_SUBSITES)
            .map(row -> String.valueOf(row.get("id")))
            .toList();
    try (Progress.Task task = progress.start("Reporting", largest.size())) {
      for (int at = 0; at < largest.size(); at++) {
        Map<String, Object> subsite = Map.of("subsite", largest.get(at));
        Stream.of("subsite-menus", "subsite-evidence", "subsite-pages")
            .forEach(name -> add(name, subsite));
        for (View view : at < GRAPHED_SUBSITES ? View.values() : new View[0]) {
          add(
              "graph",
              Map.of("subsite", largest.get(at), "view", view.label(), "links", LINKS_PER_EDGE));
        }
        task.advance(1);
      }
    }
  }

  private List<Map<String, Object>> add(String name, Map<String, Object> others) {
    Map<String, Object> parameters = new HashMap<>(others);
    parameters.put("site", site);
    List<Map<String, Object>> rows =
        session.run(ViewQueries.CYPHER.get(name), parameters).list(row -> row.asMap());
    answers.add(Map.of("name", name, "parameters", parameters, "rows", rows));
    return rows;
  }
}
