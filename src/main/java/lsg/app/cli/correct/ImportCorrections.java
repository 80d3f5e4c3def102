package lsg.app.cli.correct;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import lsg.app.client.Store;
import lsg.app.output.Format;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.ingest.source.TextFile;
import lsg.model.page.Texts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lsg correct import}. */
@Command(
    name = "import",
    description =
        "Adds the corrections in a file. Those that the site has already are not repeated.",
    footer = "  lsg correct import corrections.txt")
final class ImportCorrections extends CorrectSubcommand {
  @Parameters(paramLabel = "FILE", description = "The file, as 'lsg correct export' writes it.")
  private Path file;

  @Option(names = "--replace", description = "Remove the stored corrections that the file lacks.")
  private boolean replace;

  @Override
  protected void run() throws IOException {
    String text = TextFile.readInAnyEncoding(file);
    try (Store store = open()) {
      String name = siteIn(store);
      Rows counts = store.call("correct.import", name, text, Map.of("replace", replace));
      if (format == Format.TABLE) {
        Row row = counts.list().get(0);
        long others = row.number(replace ? "removed" : "kept");
        terminal()
            .say(
                "Imported "
                    + Texts.count(row.number("read"), "correction")
                    + "."
                    + (others == 0
                        ? ""
                        : " %s %d that the file lacks."
                            .formatted(replace ? "Removed" : "Kept", others)));
      } else {
        print(counts);
      }
      sayWhatDoesNotApply(store, name);
    }
  }
}
