package lsg.app.cli.survey;

import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import lsg.app.client.Connection;
import picocli.CommandLine.Command;

/** {@code lsg survey list}. */
@Command(
    name = "list",
    description = "Lists the stored surveys.",
    footer = {"  lsg survey list", "  lsg survey list --format json"})
final class SurveyListCommand extends SurveySubcommand {
  @Override
  void runOnSurvey() throws IOException {
    try (Connection connection = connect()) {
      printOrSay(
          connection
              .session()
              .run(
                  "CALL lsg.surveys() YIELD name, state, pages, domains, source WHERE $name IN [name, ''] RETURN name, state, pages, domains, source",
                  Map.of("name", Objects.requireNonNullElse(name, ""))),
          name == null ? NO_SURVEYS : "There is no survey of that name.");
    }
  }
}
