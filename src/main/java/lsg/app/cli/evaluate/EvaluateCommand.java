package lsg.app.cli.evaluate;

import picocli.CommandLine.Command;

/** {@code lsg evaluate}, and those of its actions that have no options of their own. */
@Command(
    name = "evaluate",
    description =
        "Pools candidates for entry pages from six methods, and scores the methods against assessors or a list. Assessors judge in the explorer of 'lsg serve'. The default action is overlap, or with --gold scores.",
    footer = {
      "  lsg evaluate --expert mine.csv --directory listed.txt",
      "  lsg evaluate agreement",
      "  lsg evaluate --gold entries.txt",
      "  lsg evaluate export -o judgments.csv",
      "  lsg evaluate import judgments.csv"
    },
    preprocessor = ActionFirst.class,
    subcommands = {
      EvaluateCommand.Overlap.class,
      EvaluateCommand.Pool.class,
      EvaluateCommand.Agreement.class,
      EvaluateCommand.Confidence.class,
      EvaluateCommand.Gold.class,
      ScoresAction.class,
      SweepAction.class,
      ExportAction.class,
      ImportAction.class
    })
public final class EvaluateCommand {
  @Command(
      name = "overlap",
      description = "Counts the candidates that each two methods share.",
      footer = "  lsg evaluate overlap --expert mine.csv")
  static final class Overlap extends TableAction {}

  @Command(
      name = "pool",
      description = "Lists each candidate with the methods that propose it.",
      footer = "  lsg evaluate pool")
  static final class Pool extends TableAction {}

  @Command(
      name = "agreement",
      description = "Shows how far each two assessors agree.",
      footer = "  lsg evaluate agreement")
  static final class Agreement extends TableAction {
    @Override
    String ifEmpty() {
      return "Agreement needs two assessors.";
    }
  }

  @Command(
      name = "confidence",
      description = "Shows each assessor's confidence, for yes and for no.",
      footer = "  lsg evaluate confidence")
  static final class Confidence extends TableAction {}

  @Command(
      name = "gold",
      description = "Shows the gold standard that the judgments give.",
      footer = "  lsg evaluate gold")
  static final class Gold extends TableAction {}
}
