package lsg.app.server;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import lsg.Refusal;

/** The loopback ports that {@code lsg serve} listens on; 0 stands for any free one. */
public record Ports(int bolt, int http) {
  static final String LOOPBACK = "127.0.0.1";

  /**
   * Checks that the ports are free, and chooses one for HTTP now, since Browser's settings name it.
   */
  Ports claim() throws IOException {
    if (bolt == http && bolt != 0) {
      throw new Refusal("Bolt and HTTP cannot share port " + bolt + ".");
    }
    requireFree(bolt, "--bolt-port");
    return new Ports(bolt, requireFree(http, "--http-port"));
  }

  /** The port, or for 0 one that is free now. */
  public static int requireFree(int port, String option) throws IOException {
    try (var probe = new ServerSocket()) {
      probe.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
      return probe.getLocalPort();
    } catch (BindException e) {
      throw new Refusal(
          "Cannot listen on port "
              + port
              + ": "
              + e.getMessage()
              + ". Choose another with "
              + option
              + ".");
    }
  }
}
