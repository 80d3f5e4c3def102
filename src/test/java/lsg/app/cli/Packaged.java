package lsg.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Runs the built jar in processes of their own, on one data folder. */
public record Packaged(Path data, List<String> javaOptions) {
  public Packaged(Path data) {
    this(data, List.of());
  }

  /** A running {@code lsg serve} and what it printed. */
  public record Served(Process process, String browser, String bolt, String password)
      implements AutoCloseable {
    @Override
    public void close() {
      process.destroy();
      process.onExit().join();
    }
  }

  public List<String> command() {
    String java = ProcessHandle.current().info().command().orElseThrow();
    return Outcome.words(java, "-XX:TieredStopAtLevel=1", javaOptions, "-jar", "target/lsg.jar");
  }

  public Process start(Object... arguments) throws IOException {
    var builder = new ProcessBuilder(Outcome.words(command(), Outcome.words(arguments)));
    builder.environment().remove("LSG_DEBUG");
    builder.environment().put("LSG_DATA", data.toString());
    return builder.start();
  }

  public static Outcome outcome(Process process) {
    CompletableFuture<String> err =
        CompletableFuture.supplyAsync(
            () -> text(process.errorReader(UTF_8)), task -> new Thread(task).start());
    String out = text(process.inputReader(UTF_8));
    return new Outcome(process.onExit().join().exitValue(), out, err.join());
  }

  public Outcome run(Object... arguments) throws IOException {
    return outcome(start(arguments));
  }

  public Served serve() throws IOException {
    Process process = start("serve", "--bolt-port", 0, "--http-port", 0);
    List<String> values =
        process
            .inputReader(UTF_8)
            .lines()
            .limit(4)
            .map(line -> line.replaceFirst(".*: +", ""))
            .toList();
    assertThat(values).hasSize(4);
    return new Served(process, values.get(0), values.get(1), values.get(3));
  }

  private static String text(BufferedReader reader) {
    return reader.lines().map(line -> line + "\n").collect(Collectors.joining());
  }
}
