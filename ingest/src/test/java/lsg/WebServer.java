package lsg;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.zip.GZIPOutputStream;

/**
 * A site on loopback. A route is a path with its query or, for a server that is used as a proxy, a
 * whole URL. As a proxy it forwards nothing, and so stands in for any host.
 */
public final class WebServer implements AutoCloseable {
  public record Request(String target, Headers headers, long nanoTime) {}

  static {
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<String, HttpHandler> routes = new ConcurrentHashMap<>();
  private final List<Request> requests = new CopyOnWriteArrayList<>();
  private volatile Function<String, HttpHandler> otherwise = target -> status(404);

  public WebServer() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::handle);
    server.setExecutor(threads);
    server.start();
  }

  private void handle(HttpExchange exchange) throws IOException {
    String target = exchange.getRequestURI().toString();
    requests.add(new Request(target, exchange.getRequestHeaders(), System.nanoTime()));
    try (exchange) {
      (routes.containsKey(target) ? routes.get(target) : otherwise.apply(target)).handle(exchange);
    }
  }

  /** The headers are names and values in turn. */
  public static HttpHandler reply(int status, byte[] body, String... headers) {
    return exchange -> {
      for (int at = 0; at < headers.length; at += 2) {
        exchange.getResponseHeaders().add(headers[at], headers[at + 1]);
      }
      exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
      exchange.getResponseBody().write(body);
    };
  }

  public static HttpHandler status(int status, String... headers) {
    return reply(status, new byte[0], headers);
  }

  public static HttpHandler text(String type, String body) {
    return reply(200, body.getBytes(UTF_8), "Content-Type", type);
  }

  public static HttpHandler html(String body) {
    return text("text/html", body);
  }

  public static HttpHandler links(String title, String... hrefs) {
    return html(SiteFolder.html(title, hrefs));
  }

  public static HttpHandler redirect(String to) {
    return status(301, "Location", to);
  }

  public static byte[] gzip(byte[] bytes) {
    var packed = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toByteArray();
  }

  public WebServer on(String target, HttpHandler handler) {
    routes.put(target, handler);
    return this;
  }

  /** A page whose title is its route. */
  public WebServer page(String target, String... hrefs) {
    return on(target, links(target, hrefs));
  }

  public WebServer otherwise(Function<String, HttpHandler> handler) {
    otherwise = handler;
    return this;
  }

  public List<Request> requests() {
    return requests;
  }

  /** What has been requested, but for robots.txt, sitemap.xml and the probe for soft 404s. */
  public List<String> targets() {
    return requests.stream()
        .map(Request::target)
        .filter(target -> !target.matches(".*/(robots\\.txt|sitemap\\.xml|lsg-no-such-page)"))
        .toList();
  }

  public String origin() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  @Override
  public String toString() {
    return origin() + "/";
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
