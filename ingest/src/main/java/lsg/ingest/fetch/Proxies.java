package lsg.ingest.fetch;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lsg.Refusal;
import org.eclipse.jetty.client.BasicAuthentication;
import org.eclipse.jetty.client.HttpClient;
import org.eclipse.jetty.client.HttpProxy;
import org.eclipse.jetty.client.Origin;
import org.eclipse.jetty.http.HttpHeader;

/** Reads {@code http_proxy}, {@code https_proxy}, {@code all_proxy} and {@code no_proxy}. */
final class Proxies {
  private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d+){3}|\\[::1]");

  private Proxies() {}

  static void configure(HttpClient client, Map<String, String> environment) {
    List<String> direct =
        Pattern.compile("[\\s,]+")
            .splitAsStream(variable(environment, "no_proxy").orElse("").toLowerCase(Locale.ROOT))
            .map(name -> name.replaceFirst("^\\*?\\.", ""))
            .toList();
    for (String scheme : List.of("http", "https")) {
      variable(environment, scheme + "_proxy")
          .or(() -> variable(environment, "all_proxy"))
          .ifPresent(value -> add(client, scheme, address(value, scheme), direct));
    }
  }

  private static void add(HttpClient client, String scheme, URI uri, List<String> direct) {
    int port = HttpClient.normalizePort(uri.getScheme(), uri.getPort());
    var proxy =
        new HttpProxy(new Origin.Address(uri.getHost(), port), uri.getScheme().equals("https")) {
          @Override
          public boolean matches(Origin origin) {
            return origin.getScheme().equals(scheme)
                && super.matches(origin)
                && !isDirect(origin.getAddress(), direct);
          }
        };
    client.getProxyConfiguration().addProxy(proxy);
    if (uri.getUserInfo() != null) {
      String[] login =
          (uri.getUserInfo() + (uri.getUserInfo().contains(":") ? "" : ":")).split(":", 2);
      client
          .getAuthenticationStore()
          .addAuthenticationResult(
              new BasicAuthentication.BasicResult(
                  proxy.getURI(), HttpHeader.PROXY_AUTHORIZATION, login[0], login[1]));
    }
  }

  private static boolean isDirect(Origin.Address address, List<String> direct) {
    return LOOPBACK.matcher(address.getHost()).matches()
        || direct.stream()
            .anyMatch(
                name ->
                    name.equals("*")
                        || ("." + address.getHost()).endsWith("." + name)
                        || ("." + address.asString()).endsWith("." + name));
  }

  /** The value is not repeated in the message, as it may hold a password. */
  private static URI address(String value, String scheme) {
    var wrong =
        new Refusal(
            "The proxy for "
                + scheme
                + " must look like http://host:3128. Check "
                + scheme
                + "_proxy and all_proxy.");
    try {
      var uri = new URI(value.contains("://") ? value : "http://" + value);
      if (uri.getHost() == null || !String.valueOf(uri.getScheme()).matches("https?")) {
        throw wrong;
      }
      return uri;
    } catch (URISyntaxException | NumberFormatException e) {
      throw wrong;
    }
  }

  private static Optional<String> variable(Map<String, String> environment, String name) {
    return Stream.of(name, name.toUpperCase(Locale.ROOT))
        .map(key -> environment.getOrDefault(key, "").strip())
        .filter(value -> !value.isEmpty())
        .findFirst();
  }
}
