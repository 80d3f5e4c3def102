package lsg.app.cli.correct;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lsg.Refusal;
import lsg.app.cli.Subcommand;
import lsg.app.cli.WrongUsage;
import lsg.app.client.Store;
import lsg.app.output.Format;
import lsg.app.output.TerminalText;
import lsg.detect.corrections.CorrectionFile;
import lsg.ingest.source.TextFile;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code lsg correct export}. */
@Command(
    name = "export",
    description = "Writes the corrections as text, one on a line.",
    footer = "  lsg correct export -o corrections.txt")
final class ExportCorrections extends Subcommand {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The file to write (default: standard output).")
  private @Nullable Path file;

  @Option(
      names = "--replace",
      description = "Overwrite the file even if it holds something that the export does not.")
  private boolean replace;

  @Override
  protected void run() throws IOException {
    WrongUsage.unless(
        format == Format.TABLE,
        "Corrections are exported as text. For CSV or JSON, use 'lsg correct list'.");
    try (Store store = open()) {
      String text = store.call("correct.export", siteIn(store)).list().get(0).text("text");
      if (file == null) {
        terminal().out().append(TerminalText.escapeLines(text)).flush();
        return;
      }
      if (!replace && Files.isRegularFile(file)) {
        requireNothingLost(file, text);
      }
      write(file, out -> out.write(text));
    }
  }

  private static void requireNothingLost(Path file, String text) throws IOException {
    String lost;
    try {
      int count =
          CorrectionFile.notIn(
                  CorrectionFile.read(text), CorrectionFile.read(TextFile.readInAnyEncoding(file)))
              .size();
      lost = count == 0 ? null : Texts.count(count, "correction") + " that the site does not have";
    } catch (Refusal e) {
      lost = "something other than corrections";
    }
    if (lost != null) {
      throw new Refusal(file + " holds " + lost + ". To overwrite it, add --replace.");
    }
  }
}
