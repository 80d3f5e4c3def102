package lsg.app.explorer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lsg.Refusal;
import lsg.app.client.Store;
import lsg.app.client.SurveyTable;
import lsg.app.output.Row;
import lsg.app.output.Rows;

/** A survey's charts and tables as one document. */
public final class SurveyReport {
  /** Of the domains and the types, a report has the first this many. */
  private static final int MAX_ROWS = 5_000;

  private SurveyReport() {}

  /** {@code configs} has the settings of every table. */
  public static String html(
      Store store, String survey, Map<SurveyTable, Map<String, Object>> configs)
      throws IOException {
    List<Row> before = entry(store, survey);
    Map<String, Object> tables = new HashMap<>();
    configs.forEach(
        (table, config) -> {
          Rows rows = table.of(store, survey, config);
          boolean cut = table == SurveyTable.DOMAINS || table == SurveyTable.TYPES;
          tables.put(
              table.label(),
              (cut ? rows.limit(MAX_ROWS) : rows).stream().map(Row::values).toList());
        });
    if (!entry(store, survey).equals(before)) {
      throw new Refusal("The survey changed meanwhile, so nothing was written. Run it again.");
    }
    return WebPage.of(
        "survey.js",
        Map.of(
            "survey",
            before.get(0).values(),
            "config",
            requireNonNull(configs.get(SurveyTable.CLASSES)),
            "tables",
            tables));
  }

  private static List<Row> entry(Store store, String survey) {
    return store.call("surveys").where(row -> row.text("name").equals(survey)).list();
  }
}
