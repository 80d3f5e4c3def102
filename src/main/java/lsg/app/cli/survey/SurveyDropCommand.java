package lsg.app.cli.survey;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import lsg.app.cli.WrongUsage;
import lsg.app.cli.sources.CrawlFolder;
import lsg.app.client.Connection;
import lsg.app.output.Format;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code lsg survey drop}. */
@Command(
    name = "drop",
    description = "Deletes a survey, and what its crawl has kept. Its name is always needed.",
    footer = "  lsg survey drop web")
final class SurveyDropCommand extends SurveySubcommand {
  @Parameters(paramLabel = "NAME", arity = "0..1", description = "The survey's name.")
  private @Nullable String named;

  @Override
  void runOnSurvey() throws IOException {
    List<String> names = Stream.of(named, name).filter(Objects::nonNull).distinct().toList();
    WrongUsage.unless(
        names.size() == 1, "Name the one survey to drop; 'lsg survey list' lists them.");
    String survey = names.get(0);
    Path journals = journals(CrawlFolder.in(store.folder(terminal())), survey);
    try (Connection connection = connect()) {
      // A crawl that never ended has left a journal, but no survey.
      boolean stored =
          connection
              .session()
              .run("CALL lsg.surveys()")
              .list(row -> row.get("name").asString())
              .contains(survey);
      if (stored || !Files.isDirectory(journals)) {
        Result result =
            connection.session().run("CALL lsg.survey.drop($survey)", Map.of("survey", survey));
        if (format == Format.TABLE) {
          result.consume();
        } else {
          print(result);
        }
      }
    }
    if (Files.isDirectory(journals)) {
      PathUtils.deleteDirectory(journals);
    }
    terminal().say("Dropped survey '" + survey + "'.");
  }
}
