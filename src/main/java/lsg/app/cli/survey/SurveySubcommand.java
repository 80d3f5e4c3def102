package lsg.app.cli.survey;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import lsg.Refusal;
import lsg.app.cli.Subcommand;
import lsg.app.cli.WrongUsage;
import lsg.app.client.Store;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the subcommands of {@code lsg survey} share. */
abstract class SurveySubcommand extends Subcommand {
  static final String NO_SURVEYS = "There are no surveys yet. Start with 'lsg survey run'.";

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "The survey's name. A question can leave it out when there is one survey.")
  @Nullable String name;

  abstract void runOnSurvey() throws IOException;

  @Override
  protected final void run() throws IOException {
    WrongUsage.unless(
        site == null, "A survey spans many sites. Choose it with --name, not --site.");
    runOnSurvey();
  }

  /** The survey that was named, or else the only one. */
  final String surveyIn(Store store) {
    if (name != null) {
      return name;
    }
    List<String> names = store.surveys();
    if (names.isEmpty()) {
      throw new Refusal(NO_SURVEYS);
    }
    WrongUsage.unless(
        names.size() == 1, "Choose a survey with --name: " + String.join(", ", names));
    return names.get(0);
  }

  /** Where a survey's crawls keep their journals. */
  static Path journals(Path crawls, String survey) {
    return crawls.resolve("survey-" + UUID.nameUUIDFromBytes(survey.getBytes(UTF_8)));
  }
}
