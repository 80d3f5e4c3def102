package lsg.app.cli.survey;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import lsg.app.client.Store;
import lsg.app.client.SurveyTable;
import lsg.app.explorer.SurveyReport;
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

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The file to write.")
  private Path file = Path.of("");

  @Mixin private StudyOptions study;

  @Override
  void runOnSurvey() throws IOException {
    Map<SurveyTable, Map<String, Object>> configs = new EnumMap<>(SurveyTable.class);
    for (SurveyTable table : SurveyTable.values()) {
      configs.put(table, study.config(table));
    }
    try (Store store = open()) {
      write(file, out -> out.write(SurveyReport.html(store, surveyIn(store), configs)));
    }
  }
}
