package lsg.app.cli.publish;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.app.cli.Subcommand;
import lsg.app.cli.WrongUsage;
import lsg.app.client.Connection;
import lsg.app.explorer.Explorer;
import lsg.app.output.Format;
import lsg.app.output.Rows;
import lsg.app.server.EmbeddedServer;
import lsg.app.server.Ports;
import lsg.ingest.fetch.Network;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code lsg serve}. */
@Command(
    name = "serve",
    description =
        "Serves the explorer, Neo4j Browser and Bolt on loopback until Ctrl-C. Other lsg commands then work through it. With --uri it serves the explorer alone.",
    footer = {
      "  lsg serve",
      "  lsg serve --bolt-port 7688 --http-port 7475",
      "  lsg serve --uri neo4j://localhost"
    })
public final class ServeCommand extends Subcommand {
  private static final int MAX_PORT = 65_535;
  private static final int USUAL_EXPLORER_PORT = 7480;
  private static final Map<String, String> CAPTIONS =
      Map.of(
          "browser",
          "Neo4j Browser:",
          "bolt",
          "Bolt:",
          "user",
          "User:",
          "password",
          "Password:",
          "explorer",
          "Explorer:");

  @Option(
      names = "--bolt-port",
      paramLabel = "PORT",
      description = "Default: 7687. 0 takes any free port.")
  private int boltPort = 7687;

  @Option(
      names = "--http-port",
      paramLabel = "PORT",
      description = "Default: 7474. 0 takes any free port.")
  private int httpPort = 7474;

  @Option(
      names = "--explorer-port",
      paramLabel = "PORT",
      description = "Default: 7480 or, if that is taken, any free port.")
  private @Nullable Integer explorerPort;

  @Override
  protected void run() throws IOException, InterruptedException {
    if (Stream.of(boltPort, httpPort, explorerPort)
        .anyMatch(port -> port != null && (port < 0 || port > MAX_PORT))) {
      throw new WrongUsage("A port is a number from 0 to " + MAX_PORT + ".");
    }
    Map<String, String> facts = new LinkedHashMap<>();
    if (storeOptions.isRemote()) {
      try (Connection connection = connect()) {
        explore(connection, UUID.randomUUID().toString(), null, facts);
      }
      return;
    }
    try (EmbeddedServer server =
            storeOptions.local(terminal()).serve(new Ports(boltPort, httpPort));
        var connection = new Connection(server.endpoint(), () -> {})) {
      server.share();
      facts.put("browser", server.browser().toString());
      facts.put("bolt", server.endpoint().toString());
      facts.put("user", server.endpoint().user());
      // A token that is derived from the generated password outlives the process, as bookmarks do.
      String password = requireNonNull(server.endpoint().password());
      facts.put("password", password);
      explore(connection, password, server.browser(), facts);
    }
  }

  private void explore(
      Connection connection, String secret, @Nullable URI browser, Map<String, String> facts)
      throws IOException, InterruptedException {
    try (var explorer =
        new Explorer(connection, port(), secret, browser, new Network(terminal().environment()))) {
      facts.put("explorer", explorer.link().toString());
      show(facts);
      terminal().say("Open the explorer's link, and keep it to yourself. Ctrl-C stops the server.");
      explorer.awaitStop();
    }
  }

  private int port() throws IOException {
    if (explorerPort != null) {
      return Ports.requireFree(explorerPort, "--explorer-port");
    }
    try {
      return Ports.requireFree(USUAL_EXPLORER_PORT, "--explorer-port");
    } catch (Refusal taken) {
      return 0;
    }
  }

  private void show(Map<String, String> facts) throws IOException {
    if (format == Format.TABLE) {
      for (Map.Entry<String, String> fact : facts.entrySet()) {
        terminal()
            .out()
            .write(
                String.format(
                    Locale.ROOT, "%-15s%s%n", CAPTIONS.get(fact.getKey()), fact.getValue()));
      }
      terminal().out().flush();
    } else {
      List<@Nullable Object> row = new ArrayList<>(facts.values());
      print(new Rows(List.copyOf(facts.keySet()), List.of(row).iterator()));
    }
  }
}
