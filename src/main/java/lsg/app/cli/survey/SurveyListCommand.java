package lsg.app.cli.survey;

import java.io.IOException;
import lsg.app.client.Store;
import picocli.CommandLine.Command;

/** {@code lsg survey list}. */
@Command(
    name = "list",
    description = "Lists the stored surveys.",
    footer = {"  lsg survey list", "  lsg survey list --format json"})
final class SurveyListCommand extends SurveySubcommand {
  @Override
  void runOnSurvey() throws IOException {
    try (Store store = open()) {
      printOrSay(
          store
              .call("surveys")
              .where(row -> name == null || row.text("name").equals(name))
              .select("name", "state", "pages", "domains", "source"),
          name == null ? NO_SURVEYS : "There is no survey of that name.");
    }
  }
}
