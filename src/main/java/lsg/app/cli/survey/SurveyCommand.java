package lsg.app.cli.survey;

import picocli.CommandLine.Command;

/** {@code lsg survey}. */
@Command(
    name = "survey",
    description = "Samples many sites and studies the links between them.",
    footer = {
      "  lsg survey run https://example.org/ --max-pages 1000",
      "  lsg survey show fits",
      "  lsg survey run --help"
    },
    subcommands = {
      SurveyRunCommand.class,
      SurveyShowCommand.class,
      SurveyReportCommand.class,
      SurveyListCommand.class,
      SurveyDropCommand.class
    })
public final class SurveyCommand {}
