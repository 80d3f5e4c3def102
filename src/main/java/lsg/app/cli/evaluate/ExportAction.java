package lsg.app.cli.evaluate;

import java.io.IOException;
import java.nio.file.Path;
import lsg.app.evaluation.Evaluation;
import lsg.app.evaluation.JudgmentExport;
import lsg.app.output.Format;
import lsg.study.evaluation.Form;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code lsg evaluate export}. */
@Command(
    name = "export",
    description = "Writes the judgments and lists as CSV or JSON.",
    footer = {"  lsg evaluate export -o judgments.csv", "  lsg evaluate export --blocks"})
final class ExportAction extends Action {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The file to write (default: standard output).")
  private @Nullable Path file;

  @Option(names = "--blocks", description = "Export the judgments of blocks, not those of pages.")
  private boolean blocks;

  @Option(
      names = "--replace",
      description = "Overwrite the file even if it holds something that the export does not.")
  private boolean replace;

  @Override
  protected void run() throws IOException {
    format = format == Format.JSON ? format : Format.CSV;
    evaluate(this::export);
  }

  private void export(Evaluation evaluation) throws IOException {
    var export = JudgmentExport.of(evaluation, blocks ? Form.BLOCKS : Form.PAGES);
    if (file == null) {
      print(export.rows());
      return;
    }
    if (!replace) {
      export.requireNothingLost(file);
    }
    write(file, out -> format.writeFile(export.rows(), out));
  }
}
