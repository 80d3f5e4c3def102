package lsg.app.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import lsg.Labelled;
import lsg.Refusal;
import lsg.app.client.Connection;
import lsg.app.client.Results;
import lsg.app.export.AtomicFiles;
import lsg.app.output.Format;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Result;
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

  @Mixin public StoreOptions store;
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
    Connection connection = store.connect(terminal());
    terminal().stageEnded("open", 0);
    return connection;
  }

  /** The site that was named, or else the only one. */
  protected final String siteIn(Connection connection) {
    if (site != null) {
      return site;
    }
    List<String> names =
        connection.session().run("CALL lsg.sites()").list(row -> row.get("name").asString());
    if (names.isEmpty()) {
      throw new Refusal(NO_SITES);
    }
    if (names.size() > 1) {
      throw new WrongUsage("Choose a site with --site: " + String.join(", ", names));
    }
    return names.get(0);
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

  /** Calls a procedure on the site. A table gets only some of its columns. */
  protected final Result ask(
      Connection connection, String call, String tableColumns, Map<String, Object> parameters) {
    Map<String, Object> all = new HashMap<>(parameters);
    all.put("site", siteIn(connection));
    String columns =
        format == Format.TABLE ? " YIELD " + tableColumns + " RETURN " + tableColumns : "";
    return connection.session().run("CALL " + call + columns, all);
  }

  /** Says something in place of an empty table, or beside empty JSON or CSV. */
  protected final void printOrSay(Result result, String ifEmpty) throws IOException {
    boolean empty = !result.hasNext();
    if (empty) {
      terminal().say(ifEmpty);
    }
    if (!empty || format != Format.TABLE) {
      print(result);
    }
  }

  /** Writes a file, which appears only when it is complete. */
  protected final void write(Path file, IOConsumer<Writer> content) throws IOException {
    try (var files = new AtomicFiles()) {
      try (Writer out = files.open(file)) {
        content.accept(out);
      }
      files.publish().forEach(written -> terminal().say("Wrote " + written));
    }
  }

  protected final void print(Result result) throws IOException {
    format.write(Results.rows(result), terminal().out());
  }
}
