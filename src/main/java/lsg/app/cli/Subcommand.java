package lsg.app.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import lsg.Labelled;
import lsg.Refusal;
import lsg.app.client.Connection;
import lsg.app.client.Store;
import lsg.app.export.AtomicFiles;
import lsg.app.output.Format;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every subcommand has: the common options, and a way to print rows. */
public abstract class Subcommand implements Callable<Integer> {
  public static final String NO_SITES = "There are no sites yet. Start with 'lsg import'.";

  @Option(
      names = "--site",
      paramLabel = "NAME",
      description = "The site's name. A question can leave it out when there is one site.")
  public @Nullable String site;

  @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), json or csv.")
  private @Nullable String formatName;

  public Format format = Format.TABLE;
  public int status;

  @Mixin public StoreOptions storeOptions;
  @Spec private CommandSpec spec;

  protected void chooseFormat(String name) {
    format = choice(Format.class, "--format", name);
  }

  protected abstract void run() throws IOException, InterruptedException;

  @Override
  public final Integer call() throws IOException, InterruptedException {
    try {
      if (formatName != null) {
        chooseFormat(formatName);
      }
      run();
    } catch (WrongUsage e) {
      throw new CommandLine.ParameterException(spec.commandLine(), e.getMessage());
    }
    return status;
  }

  protected final Terminal terminal() {
    return ((Terminal.Holder) spec.root().userObject()).terminal();
  }

  protected final Connection connect() throws IOException {
    Connection connection = storeOptions.connect(terminal());
    terminal().stageEnded("open", 0);
    return connection;
  }

  protected final Store open() throws IOException {
    return new Store(connect());
  }

  /** The site that was named, or else the only one. */
  protected final String siteIn(Store store) {
    if (site != null) {
      return site;
    }
    List<String> names = store.sites();
    if (names.isEmpty()) {
      throw new Refusal(NO_SITES);
    }
    if (names.size() > 1) {
      throw new WrongUsage("Choose a site with --site: " + String.join(", ", names));
    }
    return names.get(0);
  }

  /** Says what is missing from those of some sites that an earlier version stored. */
  protected final void sayWhatLacks(List<Row> sites) {
    sites.stream()
        .filter(row -> row.get("lacks") != null)
        .forEach(row -> terminal().say("Site '" + row.text("name") + "': " + row.text("lacks")));
  }

  /** The constant that a word of the user's names, in any case. */
  protected static <T extends Enum<T> & Labelled> T choice(
      Class<T> type, String what, String word) {
    return WrongUsage.ifRefused(() -> Labelled.named(type, what, word.toLowerCase(Locale.ROOT)));
  }

  /** A configuration map with one count, if that was given. */
  protected static Map<String, Object> config(String key, @Nullable Integer count) {
    if (count != null && count < 0) {
      throw new WrongUsage("A limit cannot be negative.");
    }
    return count == null ? Map.of() : Map.of(key, count);
  }

  /** A table gets only some columns; JSON and CSV get all. */
  protected final Rows narrowed(Rows rows, String... tableColumns) {
    return format == Format.TABLE ? rows.select(tableColumns) : rows;
  }

  /** Says something in place of an empty table, or beside empty JSON or CSV. */
  protected final void printOrSay(Rows rows, String ifEmpty) throws IOException {
    if (rows.isEmpty()) {
      terminal().say(ifEmpty);
    }
    if (!rows.isEmpty() || format != Format.TABLE) {
      print(rows);
    }
  }

  /** Writes a file, which appears only when it is complete. */
  protected final void write(Path file, IOConsumer<Writer> content) throws IOException {
    writeFiles(
        files -> {
          try (Writer out = files.open(file)) {
            content.accept(out);
          }
        });
  }

  protected final void writeFiles(IOConsumer<AtomicFiles> content) throws IOException {
    try (var files = new AtomicFiles()) {
      content.accept(files);
      files.publish().forEach(written -> terminal().say("Wrote " + written));
    }
  }

  protected final void print(Rows rows) throws IOException {
    terminal().print(format, rows);
  }
}
