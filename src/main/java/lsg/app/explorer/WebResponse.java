package lsg.app.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** A response of the explorer, with the content security policy that it is under. */
record WebResponse(int status, String type, String policy, byte[] body) {
  /** Even an SVG image that is opened by itself runs no script and loads nothing. */
  private static final String INERT =
      "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

  /** The rest of its policy is in the document, where it also holds for a report. */
  static WebResponse page(String html) {
    return new WebResponse(
        200, "text/html; charset=utf-8", "frame-ancestors 'none'", html.getBytes(UTF_8));
  }

  static WebResponse json(Object value) {
    return inert("application/json", Json.bytes(value));
  }

  static WebResponse inert(String type, byte[] body) {
    return new WebResponse(200, type, INERT, body);
  }

  static WebResponse refusal(String message) {
    return new WebResponse(
        403, "text/plain; charset=utf-8", INERT, (message + "\n").getBytes(UTF_8));
  }

  void writeTo(Response response, Callback callback) {
    response.setStatus(status);
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, type).put("Content-Security-Policy", policy);
    response.write(true, ByteBuffer.wrap(body), callback);
  }
}
