package lsg.app.explorer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import lsg.app.cli.CommandTest;
import lsg.app.client.Connection;
import lsg.ingest.fetch.Network;

/** The base of the tests that use the explorer. They share one, on the shared server. */
abstract class ExplorerCase extends CommandTest {
  static final Explorer EXPLORER = explore();

  private static Explorer explore() {
    try {
      return new Explorer(
          new Connection(SERVER.endpoint(), () -> {}),
          0,
          "secret",
          SERVER.browser(),
          new Network(Map.of()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
