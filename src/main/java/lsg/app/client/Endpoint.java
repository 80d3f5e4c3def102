package lsg.app.client;

import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * A Neo4j server and how to log in to it.
 *
 * @param password null for a server without authentication
 * @param database null for the user's default one
 */
public record Endpoint(URI uri, String user, @Nullable String password, @Nullable String database) {
  /** The address, which is all that may be shown. */
  @Override
  public String toString() {
    return uri.getScheme() + "://" + uri.getHost() + (uri.getPort() < 0 ? "" : ":" + uri.getPort());
  }
}
