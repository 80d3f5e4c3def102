package lsg.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import lsg.Refusal;
import lsg.client.Connection;
import lsg.client.Results;
import lsg.output.Format;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Result;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every subcommand has: the common options, and a way to print rows. */
abstract class Subcommand implements Callable<Integer> {
  @Option(
      names = "--site",
      paramLabel = "NAME",
      description = "The site's name. A question can leave it out when there is one site.")
  @Nullable String site;

  @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), json or csv.")
  Format format = Format.TABLE;

  @Mixin StoreOptions store;
  @Spec private CommandSpec spec;

  abstract void run() throws IOException, InterruptedException;

  @Override
  public final Integer call() throws IOException, InterruptedException {
    try {
      run();
    } catch (WrongUsage e) {
      throw new CommandLine.ParameterException(spec.commandLine(), e.getMessage());
    }
    return 0;
  }

  final Terminal terminal() {
    return ((Main) spec.root().userObject()).terminal();
  }

  final Connection connect() throws IOException {
    return store.connect(terminal());
  }

  /** The site that was named, or else the only one. */
  final String siteIn(Connection connection) {
    if (site != null) {
      return site;
    }
    List<String> names =
        connection.session().run("CALL lsg.sites()").list(row -> row.get("name").asString());
    if (names.isEmpty()) {
      throw new Refusal("There are no sites yet. Start with 'lsg import FOLDER'.");
    }
    if (names.size() > 1) {
      throw new WrongUsage("Choose a site with --site: " + String.join(", ", names));
    }
    return names.get(0);
  }

  final void print(Result result) throws IOException {
    format.write(Results.rows(result), terminal().out());
  }
}
