package lsg.app.explorer;

import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.Objects;
import lsg.app.client.Connection;
import lsg.ingest.fetch.Network;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.SizeLimitHandler;
import org.eclipse.jetty.util.component.LifeCycle;
import org.jspecify.annotations.Nullable;

/** The explorer's server, on loopback. */
public final class Explorer implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";
  private static final int MAX_REQUEST_BYTES = 1 << 20;
  private static final int MAX_HEADER_BYTES = 32 << 10;

  private final Server server = new Server();
  private final ServerConnector connector;
  private final Secrets secrets;
  private final PageViewer viewer;

  /**
   * Starts listening.
   *
   * @param port 0 for any free one
   * @param secret what the token is derived from
   * @param browser the address of Neo4j Browser, if that is known
   */
  public Explorer(
      Connection connection, int port, String secret, @Nullable URI browser, Network network)
      throws IOException {
    secrets = new Secrets(secret);
    viewer = new PageViewer(secrets, network);
    var http = new HttpConfiguration();
    http.setSendServerVersion(false);
    http.setRequestHeaderSize(MAX_HEADER_BYTES);
    connector = new ServerConnector(server, new HttpConnectionFactory(http));
    connector.setHost(LOOPBACK);
    connector.setPort(port);
    connector.open();
    server.addConnector(connector);
    String html =
        WebPage.of(
            "explorer.js",
            Map.of("cypher", ViewQueries.CYPHER, "browser", Objects.toString(browser, "")));
    var limit = new SizeLimitHandler(MAX_REQUEST_BYTES, -1);
    limit.setHandler(new Routes(connection, secrets, viewer, html));
    server.setHandler(new AccessCheck(limit));
    LifeCycle.start(server);
  }

  /** The address to open, with the token. */
  public URI link() {
    return URI.create(
        "http://" + LOOPBACK + ":" + connector.getLocalPort() + "/" + secrets.token() + "/");
  }

  public void awaitStop() throws InterruptedException {
    server.join();
  }

  @Override
  public void close() {
    LifeCycle.stop(server);
    viewer.close();
  }
}
