package lsg.app.cli.survey;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.app.client.Connection;
import lsg.app.explorer.WebPage;
import org.neo4j.driver.Record;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code lsg survey report}. */
@Command(
    name = "report",
    description = "Writes a survey's charts and tables as one HTML file that needs no network.",
    footer = {
      "  lsg survey report -o survey.html",
      "  lsg survey report --blog-rule structure -o survey.html"
    })
final class SurveyReportCommand extends SurveySubcommand {
  /** Of the domains and the types, a report has the first this many. */
  private static final int MAX_ROWS = 5_000;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The file to write.")
  private Path file = Path.of("");

  @Mixin private StudyOptions study;

  @Override
  void runOnSurvey() throws IOException {
    Map<String, Object> config = study.config(SurveyTable.CLASSES);
    try (Connection connection = connect()) {
      String survey = surveyIn(connection);
      List<Map<String, Object>> before = entry(connection, survey);
      Map<String, Object> tables = new HashMap<>();
      for (SurveyTable table : SurveyTable.values()) {
        Stream<Record> rows = table.of(connection, survey, study.config(table)).stream();
        boolean cut = table == SurveyTable.DOMAINS || table == SurveyTable.TYPES;
        tables.put(table.label(), (cut ? rows.limit(MAX_ROWS) : rows).map(Record::asMap).toList());
      }
      if (!entry(connection, survey).equals(before)) {
        throw new Refusal("The survey changed meanwhile, so nothing was written. Run it again.");
      }
      write(
          file,
          out ->
              out.write(
                  WebPage.of(
                      "survey.js",
                      Map.of("survey", before.get(0), "config", config, "tables", tables))));
    }
  }

  private static List<Map<String, Object>> entry(Connection connection, String survey) {
    return connection.session().run("CALL lsg.surveys()").list(Record::asMap).stream()
        .filter(row -> survey.equals(row.get("name")))
        .toList();
  }
}
