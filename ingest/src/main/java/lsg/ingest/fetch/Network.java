package lsg.ingest.fetch;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Map;

/**
 * The way to other hosts.
 *
 * @param environment the variables that name proxies
 */
public record Network(Map<String, String> environment, Resolver resolver) {
  /** Looks up a host's addresses. */
  public interface Resolver {
    List<InetAddress> resolve(String host) throws UnknownHostException;
  }

  public Network(Map<String, String> environment) {
    this(environment, host -> List.of(InetAddress.getAllByName(host)));
  }
}
