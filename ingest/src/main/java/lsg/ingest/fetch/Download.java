package lsg.ingest.fetch;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.security.cert.CertificateException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import lsg.ingest.capture.Response;
import lsg.ingest.source.Problem;
import lsg.model.page.Texts;
import org.eclipse.jetty.client.Response.Listener;
import org.eclipse.jetty.client.Result;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;

/** Collects one response, and cuts off a body that is not wanted or too long. */
final class Download implements Listener {
  /** An unwanted body of this size costs less to read than a new connection would. */
  private static final int SMALL_BYTES = 64 << 10;

  private static final int DETAIL_LENGTH = 100;

  private final CompletableFuture<Response> done = new CompletableFuture<>();
  private final WantedBody wanted;
  private Response head = new Response(0, List.of(), new byte[0]);
  private byte[] body = new byte[0];
  private int size;
  private int limit;
  private boolean needsBody = true;

  Download(WantedBody wanted) {
    this.wanted = wanted;
  }

  /** Decodes the body on the caller's thread. */
  Response await() {
    return done.join().decoded(Math.max(SMALL_BYTES, limit));
  }

  @Override
  public void onHeaders(org.eclipse.jetty.client.Response response) {
    HttpFields fields = response.getHeaders();
    head =
        new Response(
            response.getStatus(),
            fields.stream()
                .map(field -> Map.entry(field.getName(), Objects.toString(field.getValue(), "")))
                .toList(),
            body);
    long length = fields.getLongField(HttpHeader.CONTENT_LENGTH);
    needsBody = wanted.includes(head);
    limit = needsBody ? wanted.maxBytes : length < 0 || length > SMALL_BYTES ? 0 : SMALL_BYTES;
    body = new byte[(int) Math.max(0, Math.min(length, limit))];
  }

  @Override
  public void onContent(org.eclipse.jetty.client.Response response, ByteBuffer content) {
    int more = Math.min(content.remaining(), limit + 1 - size);
    if (size + more > body.length) {
      body = Arrays.copyOf(body, Math.min(limit + 1, 2 * size + more));
    }
    content.get(body, size, more);
    size += more;
    if (size > limit) {
      var unused = response.abort(new IOException("Cut off"));
    }
  }

  @Override
  public void onComplete(Result result) {
    Throwable failure = result.getResponseFailure();
    if (failure != null && needsBody && size <= limit) {
      done.complete(explain(failure));
      return;
    }
    boolean whole = failure == null && size <= limit;
    int kept = whole || needsBody ? size : 0;
    done.complete(head.withBody(kept == body.length ? body : Arrays.copyOf(body, kept), whole));
  }

  private static Response explain(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof AddressGuard.Refused refused) {
        return Response.failed(refused.problem, detail(cause));
      }
      if (cause instanceof UnknownHostException) {
        return Response.failed(Problem.UNREACHABLE, "the host name is not known");
      }
      if (cause instanceof TimeoutException || cause instanceof SocketTimeoutException) {
        return Response.failed(Problem.TIMED_OUT, "");
      }
      if (cause instanceof CertificateException) {
        return Response.failed(Problem.UNTRUSTED, "");
      }
    }
    return Response.failed(Problem.UNREACHABLE, detail(failure));
  }

  /** Some of Jetty's messages are dumps of its objects, which may show a request. */
  private static String detail(Throwable failure) {
    String message = Objects.toString(failure.getMessage(), "");
    return message.contains("@") ? "" : Texts.shorten(message, DETAIL_LENGTH);
  }
}
