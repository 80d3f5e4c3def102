package lsg.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import lsg.client.Connection;
import lsg.client.Endpoint;
import lsg.output.Format;
import lsg.output.Rows;
import lsg.server.EmbeddedServer;
import lsg.server.Ports;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code lsg serve}. */
@Command(
    name = "serve",
    description =
        "Serves the embedded store on loopback, over Bolt and in Neo4j Browser, until Ctrl-C. Other lsg commands then work through it.",
    footer = {"  lsg serve", "  lsg serve --bolt-port 7688 --http-port 7475"})
final class ServeCommand extends Subcommand {
  private static final int MAX_PORT = 65_535;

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

  @Override
  void run() throws IOException, InterruptedException {
    if (store.isRemote()) {
      throw new WrongUsage("serve runs the embedded store, so it takes no --uri.");
    }
    if (Math.min(boltPort, httpPort) < 0 || Math.max(boltPort, httpPort) > MAX_PORT) {
      throw new WrongUsage("A port is a number from 0 to " + MAX_PORT + ".");
    }
    try (EmbeddedServer server = store.local(terminal()).serve(new Ports(boltPort, httpPort))) {
      Endpoint endpoint = server.endpoint();
      new Connection(endpoint, () -> {}).close(); // Refuses a store from a newer version.
      server.share();
      List<@Nullable Object> row =
          Arrays.asList(
              server.browser().toString(),
              endpoint.toString(),
              endpoint.user(),
              endpoint.password());
      if (format == Format.TABLE) {
        terminal()
            .out()
            .write(
                String.format(
                    Locale.ROOT,
                    "Neo4j Browser: %s%nBolt:          %s%nUser:          %s%nPassword:      %s%n",
                    row.toArray()));
        terminal().out().flush();
      } else {
        format.write(
            new Rows(List.of("browser", "bolt", "user", "password"), List.of(row).iterator()),
            terminal().out());
      }
      terminal()
          .say("Log in and try CALL lsg.subsites() or CALL lsg.help(). Ctrl-C stops the server.");
      new CountDownLatch(1).await();
    }
  }
}
