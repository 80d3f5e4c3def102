package lsg.app.cli.sites;

import java.io.Console;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import lsg.app.cli.Subcommand;
import lsg.app.cli.WrongUsage;
import lsg.app.cli.sources.CrawlFolder;
import lsg.app.client.Store;
import lsg.app.output.Format;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.ingest.source.KeptFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lsg drop}. */
@Command(
    name = "drop",
    description = "Deletes a stored site. Its name is always needed.",
    footer = {"  lsg drop blog", "  lsg drop --site blog"})
public final class DropCommand extends Subcommand {
  @Parameters(paramLabel = "NAME", arity = "0..1", description = "The site's name.")
  private @Nullable String name;

  @Option(
      names = "--yes",
      description = "Also delete its corrections, judgments and lists without asking.")
  private boolean yes;

  @Override
  protected void run() throws IOException {
    List<String> names = Stream.of(name, site).filter(Objects::nonNull).distinct().toList();
    if (names.size() != 1) {
      throw new WrongUsage("Name the one site to drop; 'lsg sites' lists them.");
    }
    try (Store store = open()) {
      boolean agreed = yes || agrees(store, names.get(0));
      Rows result =
          store.call("drop", names.get(0), Map.of("judgments", agreed, "corrections", agreed));
      List<Row> dropped = result.list();
      KeptFiles.forget(
          CrawlFolder.in(storeOptions.folder(terminal())), dropped.get(0).text("source"));
      if (format == Format.TABLE) {
        terminal().say("Dropped site '" + names.get(0) + "'.");
      } else {
        print(Rows.of(result.columns(), dropped.stream()));
      }
    }
  }

  /** Asks, if the site has what people entered and someone is there to answer. */
  private boolean agrees(Store store, String dropped) {
    Console console = terminal().interactive() ? System.console() : null;
    if (console == null) {
      return false;
    }
    long judgments = store.evaluationCount(dropped);
    long corrections = store.call("correct.list", dropped).stream().count();
    return judgments + corrections > 0
        && String.valueOf(
                console.readLine(
                    "Its corrections (%d) and its judgments and candidates (%d) will be deleted too. Go ahead? [y/N] ",
                    corrections, judgments))
            .strip()
            .matches("(?i)y|yes");
  }
}
