package lsg.app.cli.survey;

import java.io.IOException;
import java.util.Map;
import lsg.app.client.Store;
import lsg.app.client.SurveyTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code lsg survey show}. */
@Command(
    name = "show",
    description = "Prints one of a survey's tables.",
    footer = {
      "  lsg survey show fits",
      "  lsg survey show bow-tie --blogs exclude",
      "  lsg survey show links --blog-rule structure --format csv"
    })
final class SurveyShowCommand extends SurveySubcommand {
  @Parameters(
      paramLabel = "TABLE",
      arity = "0..1",
      description = "classes (default), links, shares, fits, bow-tie, domains, blogs or types.")
  private String tableName = SurveyTable.CLASSES.label();

  @Mixin private StudyOptions study;

  @Override
  void runOnSurvey() throws IOException {
    SurveyTable table = choice(SurveyTable.class, "table", tableName);
    Map<String, Object> config = study.config(table);
    try (Store store = open()) {
      printOrSay(
          table.of(store, surveyIn(store), config),
          "The survey has no " + table.label() + " to show.");
    }
  }
}
