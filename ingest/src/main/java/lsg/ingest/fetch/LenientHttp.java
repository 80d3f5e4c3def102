package lsg.ingest.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import it.unimi.dsi.fastutil.bytes.ByteArrays;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import lsg.ingest.capture.ResponseHead;
import org.eclipse.jetty.client.transport.HttpClientConnectionFactory;
import org.eclipse.jetty.io.ClientConnectionFactory;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.util.BufferUtil;
import org.jspecify.annotations.Nullable;

/**
 * Stands between a connection and Jetty's HTTP/1 parser, which in no mode reads all that browsers
 * do, and rewrites the head of each response in a correct form.
 */
final class LenientHttp implements InvocationHandler {
  private static final String GET = "GET ";
  private static final Pattern FRAMING = Pattern.compile("(?i)content-length|transfer-encoding");

  private final EndPoint connection;
  private byte[] received = ByteArrays.EMPTY_ARRAY;
  private ByteBuffer rewritten = BufferUtil.EMPTY_BUFFER;
  private volatile boolean awaitsHead;

  private LenientHttp(EndPoint connection) {
    this.connection = connection;
  }

  /** HTTP/1.1, for Jetty's client. */
  static ClientConnectionFactory.Info protocol() {
    ClientConnectionFactory.Info strict = new HttpClientConnectionFactory.HTTP11();
    return new ClientConnectionFactory.Info(
        (connection, context) ->
            strict
                .getClientConnectionFactory()
                .newConnection(
                    (EndPoint)
                        Proxy.newProxyInstance(
                            EndPoint.class.getClassLoader(),
                            new Class<?>[] {EndPoint.class},
                            new LenientHttp(connection)),
                    context)) {
      @Override
      public List<String> getProtocols(boolean secure) {
        return strict.getProtocols(secure);
      }
    };
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    if (method.getName().equals("fill")) {
      return fill((ByteBuffer) arguments[0]);
    }
    // A tunnel through a proxy starts with CONNECT, and is left alone.
    if (method.getName().equals("write")
        && arguments[arguments.length - 1] instanceof ByteBuffer[] sent
        && sent.length > 0
        && sent[0].remaining() > GET.length()
        && BufferUtil.toString(sent[0], sent[0].position(), GET.length(), ISO_8859_1).equals(GET)) {
      awaitsHead = true;
    }
    try {
      return method.invoke(connection, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  private int fill(ByteBuffer buffer) throws IOException {
    while (awaitsHead) {
      int count = connection.fill(buffer);
      if (count <= 0) {
        return count;
      }
      int before = received.length;
      received = Arrays.copyOf(received, before + buffer.remaining());
      buffer.get(received, before, buffer.remaining());
      BufferUtil.clear(buffer);
      var in = new ByteArrayInputStream(received);
      Optional<ResponseHead> head = ResponseHead.read(in).filter(ResponseHead::complete);
      if (head.isPresent()) {
        byte[] correct = text(head.get()).getBytes(ISO_8859_1);
        rewritten =
            ByteBuffer.allocate(correct.length + in.available())
                .put(correct)
                .put(received, received.length - in.available(), in.available())
                .flip();
        received = ByteArrays.EMPTY_ARRAY;
        awaitsHead = false;
      }
    }
    return rewritten.hasRemaining()
        ? BufferUtil.append(buffer, rewritten)
        : connection.fill(buffer);
  }

  private static String text(ResponseHead head) {
    var text = new StringJoiner("\r\n", "", "\r\n\r\n");
    text.add("HTTP/" + (head.version().equals("1.0") ? "1.0 " : "1.1 ") + head.status() + " -");
    head.headers().stream()
        .filter(header -> !FRAMING.matcher(header.getKey()).matches())
        .forEach(header -> text.add(header.getKey() + ": " + header.getValue()));
    head.length().ifPresent(length -> text.add("Content-Length: " + length));
    if (head.isChunked()) {
      text.add("Transfer-Encoding: chunked");
    }
    return text.toString();
  }
}
