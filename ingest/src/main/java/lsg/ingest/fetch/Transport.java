package lsg.ingest.fetch;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import lsg.ingest.capture.Response;
import lsg.ingest.capture.ResponseHead;
import lsg.ingest.source.Problem;
import lsg.ingest.url.WebUrl;
import org.eclipse.jetty.client.HttpClient;
import org.eclipse.jetty.client.Origin;
import org.eclipse.jetty.client.ProxyAuthenticationProtocolHandler;
import org.eclipse.jetty.client.Request;
import org.eclipse.jetty.client.WWWAuthenticationProtocolHandler;
import org.eclipse.jetty.client.transport.HttpClientTransportDynamic;
import org.eclipse.jetty.http.HttpCompliance;
import org.eclipse.jetty.http.HttpCookieStore;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http2.client.HTTP2Client;
import org.eclipse.jetty.http2.client.transport.ClientConnectionFactoryOverHTTP2;
import org.eclipse.jetty.io.ClientConnector;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Sends one GET at a time for each calling thread, over HTTP/2 where TLS negotiates it. */
final class Transport implements AutoCloseable {

  private static final int BUFFER_BYTES = 64 << 10;
  private static final long FORGET_HOST_MILLIS = 30_000;

  private final HttpClient client;
  private final AddressGuard guard;
  private final Login login;
  private final long timeout;
  private final boolean roaming;

  /** If it is {@code roaming}, it seldom returns to a host, and keeps nothing open for one. */
  Transport(AddressGuard guard, boolean roaming, FetchPolicy policy, Login login, Network network)
      throws IOException {
    this.login = login;
    this.guard = guard;
    this.roaming = roaming;
    timeout = policy.timeout().toMillis();
    var threads = new QueuedThreadPool();
    threads.setDaemon(true);
    threads.setStopTimeout(0);
    var connector = new ClientConnector();
    connector.setExecutor(threads);
    client =
        new HttpClient(
            new HttpClientTransportDynamic(
                connector,
                LenientHttp.protocol(),
                new ClientConnectionFactoryOverHTTP2.HTTP2(new HTTP2Client(connector))));
    client.setFollowRedirects(false);
    client.setHttpCookieStore(new HttpCookieStore.Empty());
    client.setHttpCompliance(HttpCompliance.RFC2616_LEGACY);
    client.setUserAgentField(new HttpField(HttpHeader.USER_AGENT, policy.userAgent()));
    client.setConnectTimeout(timeout);
    client.setDestinationIdleTimeout(roaming ? FORGET_HOST_MILLIS : 0);
    client.setMaxConnectionsPerDestination(policy.concurrency());
    client.setResponseBufferSize(BUFFER_BYTES);
    client.setMaxRequestHeadersSize(BUFFER_BYTES);
    client.setMaxResponseHeadersSize(ResponseHead.MAX_BYTES);
    Proxies.configure(client, network.environment());
    client.setSocketAddressResolver(
        (host, port, context, promise) -> {
          try {
            promise.succeeded(
                (isProxy(host, port) ? network.resolver().resolve(host) : guard.resolve(host))
                    .stream().map(address -> new InetSocketAddress(address, port)).toList());
          } catch (UnknownHostException e) {
            promise.failed(e);
          }
        });
    try {
      client.start();
    } catch (Exception e) {
      throw new IOException("The HTTP client did not start: " + e.getMessage(), e);
    }
    client.getContentDecoderFactories().clear(); // Response decodes bodies, live and archived.
    // These would turn a 401 or 407 without a challenge into a protocol error.
    List.of(WWWAuthenticationProtocolHandler.NAME, ProxyAuthenticationProtocolHandler.NAME)
        .forEach(client.getProtocolHandlers()::remove);
  }

  private boolean isProxy(String host, int port) {
    return client.getProxyConfiguration().getProxies().stream()
        .anyMatch(
            proxy ->
                proxy.getAddress().getHost().equals(host) && proxy.getAddress().getPort() == port);
  }

  Response send(WebUrl url, Map<String, String> headers, WantedBody wanted) {
    if (guard.refuses(url.host())) {
      return Response.failed(guard.problem(), url.host());
    }
    var download = new Download(wanted);
    try {
      request(login.restore(url))
          .idleTimeout(timeout, TimeUnit.MILLISECONDS)
          .timeout(FetchPolicy.TIMEOUTS_PER_ANSWER * timeout, TimeUnit.MILLISECONDS)
          .headers(
              fields -> {
                fields.put(
                    HttpHeader.ACCEPT, wanted == WantedBody.PAGE ? "text/html,*/*;q=0.8" : "*/*");
                if (roaming && wanted != WantedBody.ROBOTS) {
                  fields.put(HttpHeader.CONNECTION, "close");
                }
                fields.put(HttpHeader.ACCEPT_ENCODING, "gzip");
                login.headersFor(url, headers).forEach(fields::put);
              })
          .onResponseHeaders(
              response ->
                  login.noteCookies(
                      url,
                      response.getStatus(),
                      response.getHeaders().getValuesList(HttpHeader.SET_COOKIE)))
          .send(download);
    } catch (IllegalArgumentException e) {
      return Response.failed(Problem.UNREADABLE, "not a URL that can be requested");
    }
    return download.await();
  }

  /**
   * Leaves as they are the characters that a browser does, though {@link java.net.URI} refuses
   * them.
   */
  private Request request(WebUrl url) {
    Request request = client.newRequest(url.toUri());
    String target = url.requestTarget();
    if (!WebUrl.escape(target).equals(target)) {
      boolean forwarded =
          url.scheme().equals("http")
              && client
                      .getProxyConfiguration()
                      .match(new Origin("http", request.getHost(), request.getPort()))
                  != null;
      request.path(forwarded ? url.origin() + target : target);
    }
    return request;
  }

  @Override
  public void close() {
    LifeCycle.stop(client);
  }
}
