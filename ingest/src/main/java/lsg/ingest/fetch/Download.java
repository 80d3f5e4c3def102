package lsg.ingest.fetch;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.security.cert.CertificateException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import lsg.ingest.source.Problem;
import lsg.model.page.Texts;
import org.eclipse.jetty.client.Response;
import org.eclipse.jetty.client.Result;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;

/** Collects one response, and cuts off a body that is not wanted or too long. */
final class Download implements Response.Listener {
  /** An unwanted body of this size costs less to read than a new connection would. */
  private static final int SMALL_BYTES = 64 << 10;

  private static final int DETAIL_LENGTH = 100;
  private static final Set<HttpHeader> DROPPED =
      EnumSet.of(
          HttpHeader.SET_COOKIE,
          HttpHeader.SET_COOKIE2,
          HttpHeader.CONTENT_LENGTH,
          HttpHeader.TRANSFER_ENCODING);

  private final CompletableFuture<Reply> reply = new CompletableFuture<>();
  private final Wanted wanted;
  private List<Map.Entry<String, String>> headers = List.of();
  private byte[] body = new byte[0];
  private int size;
  private int limit;
  private boolean needsBody = true;

  Download(Wanted wanted) {
    this.wanted = wanted;
  }

  Reply await() {
    return reply.join();
  }

  @Override
  public void onHeaders(Response response) {
    HttpFields fields = response.getHeaders();
    headers =
        fields.stream()
            .filter(field -> !DROPPED.contains(field.getHeader()))
            .map(field -> Map.entry(field.getName(), Objects.toString(field.getValue(), "")))
            .toList();
    long length = fields.getLongField(HttpHeader.CONTENT_LENGTH);
    needsBody =
        wanted.includes(
            response.getStatus(), Objects.toString(fields.get(HttpHeader.CONTENT_TYPE), ""));
    limit = needsBody ? wanted.maxBytes : length < 0 || length > SMALL_BYTES ? 0 : SMALL_BYTES;
    body = new byte[(int) Math.max(0, Math.min(length, limit))];
  }

  @Override
  public void onContent(Response response, ByteBuffer content) {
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
      reply.complete(explain(failure));
      return;
    }
    boolean whole = failure == null && size <= limit;
    int kept = whole || needsBody ? size : 0;
    reply.complete(
        new Reply(
            result.getResponse().getStatus(),
            headers,
            kept == body.length ? body : Arrays.copyOf(body, kept),
            whole,
            null,
            ""));
  }

  private static Reply explain(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof AddressGuard.Refused refused) {
        return Reply.failed(refused.problem, detail(cause));
      }
      if (cause instanceof UnknownHostException) {
        return Reply.failed(Problem.UNREACHABLE, "the host name is not known");
      }
      if (cause instanceof TimeoutException || cause instanceof SocketTimeoutException) {
        return Reply.failed(Problem.TIMED_OUT, "");
      }
      if (cause instanceof CertificateException) {
        return Reply.failed(Problem.UNTRUSTED, "");
      }
    }
    return Reply.failed(Problem.UNREACHABLE, detail(failure));
  }

  /** Some of Jetty's messages are dumps of its objects, which may show a request. */
  private static String detail(Throwable failure) {
    String message = Objects.toString(failure.getMessage(), "");
    return message.contains("@") ? "" : Texts.shorten(message, DETAIL_LENGTH);
  }
}
