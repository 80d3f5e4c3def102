package lsg.app.cli.survey;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import lsg.app.cli.WrongUsage;
import lsg.app.cli.sources.CrawlFolder;
import lsg.app.client.Store;
import lsg.app.output.Format;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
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
    Path journals = journals(CrawlFolder.in(storeOptions.folder(terminal())), survey);
    try (Store store = open()) {
      // A crawl that never ended has left a journal, but no survey.
      if (store.surveys().contains(survey) || !Files.isDirectory(journals)) {
        Rows result = store.call("survey.drop", survey);
        List<Row> dropped = result.list();
        if (format != Format.TABLE) {
          print(Rows.of(result.columns(), dropped.stream()));
        }
      }
    }
    if (Files.isDirectory(journals)) {
      PathUtils.deleteDirectory(journals);
    }
    terminal().say("Dropped survey '" + survey + "'.");
  }
}
