package lsg.app.cli.evaluate;

import java.io.IOException;
import java.nio.file.Path;
import lsg.app.evaluation.JudgmentFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lsg evaluate import}. */
@Command(
    name = "import",
    description = "Stores the judgments and lists in a CSV file: all of them, or none.",
    footer = "  lsg evaluate import judgments.csv")
final class ImportAction extends Action {
  @Parameters(paramLabel = "FILE", description = "The file to import.")
  private Path file;

  @Option(names = "--replace", description = "Overwrite stored judgments and lists that differ.")
  private boolean replace;

  @Override
  protected void run() throws IOException {
    JudgmentFile judgments = JudgmentFile.read(file);
    evaluate(evaluation -> evaluation.judge(judgments, replace));
  }
}
