package lsg;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** A server on loopback that takes any request target, and sends its answers byte for byte. */
public final class RawServer implements AutoCloseable {
  private final ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final List<String> targets = new CopyOnWriteArrayList<>();

  /** It keeps a connection open only after an answer that has a Content-Length of digits. */
  public RawServer(Map<String, String> answers) throws IOException {
    new Thread(
            () -> {
              try {
                while (true) {
                  Socket socket = server.accept();
                  new Thread(() -> serve(socket, answers)).start();
                }
              } catch (IOException e) {
                // The server was closed.
              }
            })
        .start();
  }

  private void serve(Socket socket, Map<String, String> answers) {
    try (socket;
        var in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1))) {
      for (String line; (line = in.readLine()) != null; ) {
        if (line.startsWith("GET ")) {
          targets.add(line.substring(4, line.lastIndexOf(' ')));
          String answer =
              answers.getOrDefault(
                  line.substring(4, line.lastIndexOf(' ')),
                  "HTTP/1.1 404 No\r\nContent-Length: 0\r\n\r\n");
          in.lines().takeWhile(header -> !header.isEmpty()).forEach(header -> {});
          socket.getOutputStream().write(answer.getBytes(ISO_8859_1));
          if (!answer.matches("(?s).*Content-Length: \\d.*")) {
            return;
          }
        }
      }
    } catch (IOException e) {
      // The client has gone.
    }
  }

  public List<String> targets() {
    return targets;
  }

  @Override
  public String toString() {
    return "http://127.0.0.1:" + server.getLocalPort() + "/";
  }

  @Override
  public void close() throws IOException {
    server.close();
  }
}
