package lsg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** Installed programs. Tests that need one skip without it. */
public final class Programs {
  private Programs() {}

  public static String path(String program) {
    Optional<Path> found =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getenv("PATH") + File.pathSeparator + "/usr/sbin")
            .map(folder -> Path.of(folder, program))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(found.isPresent(), "needs " + program);
    return found.orElseThrow().toString();
  }

  /** Runs a command in a folder, and returns its exit status. */
  public static int run(Path folder, String... command) throws IOException {
    return new ProcessBuilder(command)
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .start()
        .onExit()
        .join()
        .exitValue();
  }

  /** A server in a process of its own, on a loopback port. */
  public record Server(Process process, int port) implements AutoCloseable {
    /** Waits until the port is open. */
    public static Server start(int port, String... command)
        throws IOException, InterruptedException {
      Process process =
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      while (!isOpen(port)) {
        assertThat(process.isAlive()).as(command[0] + " runs").isTrue();
        Thread.sleep(50);
      }
      return new Server(process, port);
    }

    private static boolean isOpen(int port) {
      try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
        return socket.isConnected();
      } catch (IOException e) {
        return false;
      }
    }

    @Override
    public void close() {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
      process.onExit().join();
    }
  }

  public static int freePort() throws IOException {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  /** Serves a folder. {@code listen} continues nginx's directive of that name. */
  public static Server nginx(Path scratch, Path root, String listen)
      throws IOException, InterruptedException {
    int port = freePort();
    Path settings =
        Files.writeString(
            scratch.resolve("nginx.conf"),
            """
            daemon off; master_process off; pid %1$s/pid; error_log /dev/null; events {}
            http {
              types { text/html html; } default_type application/octet-stream; gzip on;
              access_log %1$s/access.log;
              server { root "%2$s"; listen 127.0.0.1:%3$d %4$s; }
            }
            """
                .formatted(scratch, root.toRealPath(), port, listen));
    return Server.start(port, path("nginx"), "-e", "/dev/null", "-c", settings.toString());
  }
}
