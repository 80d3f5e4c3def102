package lsg.app.explorer;

import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Turns away what other sites' pages ask of a loopback port, and keeps the token from them. */
final class AccessCheck extends Handler.Wrapper {
  AccessCheck(Handler next) {
    super(next);
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) throws Exception {
    response
        .getHeaders()
        .put("Referrer-Policy", "strict-origin")
        .put("X-Content-Type-Options", "nosniff")
        .put("X-DNS-Prefetch-Control", "off")
        .put("Cross-Origin-Resource-Policy", "same-origin")
        .put(HttpHeader.CACHE_CONTROL, "no-store");
    int port = Request.getLocalPort(request);
    String host = request.getHeaders().get(HttpHeader.HOST);
    String origin = request.getHeaders().get(HttpHeader.ORIGIN);
    boolean own = ("127.0.0.1:" + port).equals(host) || ("localhost:" + port).equals(host);
    if (own && (origin == null || origin.equals("http://" + host))) {
      return super.handle(request, response, callback);
    }
    WebResponse.refusal("The explorer answers only its own pages, at 127.0.0.1 or localhost.")
        .writeTo(response, callback);
    return true;
  }
}
