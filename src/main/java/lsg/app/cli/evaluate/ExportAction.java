package lsg.app.cli.evaluate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import lsg.app.evaluation.Evaluation;
import lsg.app.output.Format;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code lsg evaluate export}. */
@Command(
    name = "export",
    description = "Writes the judgments as CSV or JSON.",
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
    Rows rows = evaluation.table(blocks ? "blockJudgments" : "judgments", Map.of());
    if (file == null) {
      print(rows);
      return;
    }
    List<Row> judgments = rows.list();
    if (!replace) {
      evaluation.requireNothingLost(file, judgments);
    }
    write(file, out -> format.writeFile(Rows.of(rows.columns(), judgments.stream()), out));
  }
}
