package lsg.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** A standalone Spark master and workers of one core each, which listen on loopback alone. */
final class Cluster implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";
  private static final Duration PATIENCE = Duration.ofMinutes(5);
  private static final String SMALL_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  /** A process, and the file with all that it prints. */
  record Started(Process process, Path logFile) {
    String log() throws IOException {
      return new String(Files.readAllBytes(logFile), UTF_8);
    }

    /** Fails if the process ends first. */
    void await(Callable<Boolean> condition) throws Exception {
      Instant end = Instant.now().plus(PATIENCE);
      for (boolean alive = true; !condition.call(); alive = process.isAlive()) {
        if (!alive || Instant.now().isAfter(end)) {
          throw new IllegalStateException("Waited in vain for this process:\n" + log());
        }
        Thread.sleep(10);
      }
    }

    /** Waits for it to succeed, and returns its log. */
    String finish() throws Exception {
      await(() -> !process.isAlive() && process.exitValue() == 0);
      return log();
    }
  }

  private final Path home =
      Path.of(requireNonNull(System.getenv("SPARK_HOME"), "SPARK_HOME is not set"));
  private final Path scratch;
  private final String url;
  private final List<Process> processes = new ArrayList<>();

  Cluster(Path scratch, int workers) throws Exception {
    this.scratch = Files.createDirectories(scratch);
    int port;
    try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    url = "spark://" + LOOPBACK + ":" + port;
    try {
      Started master = daemon("master.Master", "--port", String.valueOf(port));
      master.await(() -> master.log().contains("ALIVE"));
      for (int worker = 0; worker < workers; worker++) {
        daemon(
            "worker.Worker",
            "--cores",
            "1",
            "--memory",
            "2g",
            "--work-dir",
            scratch.resolve("work" + worker).toString(),
            url);
      }
      master.await(() -> master.log().split("Registering worker", -1).length > workers);
    } catch (Exception e) {
      close();
      throw e;
    }
  }

  private Started daemon(String type, String... arguments) throws IOException {
    List<String> all =
        new ArrayList<>(
            List.of("org.apache.spark.deploy." + type, "--host", LOOPBACK, "--webui-port", "0"));
    all.addAll(List.of(arguments));
    return start("spark-class", all);
  }

  /** Runs {@code spark-submit}. The driver's work is light, so it gets no optimising compiler. */
  Started submit(List<String> arguments) throws IOException {
    List<String> all =
        new ArrayList<>(
            List.of(
                "--master",
                url,
                "--driver-java-options",
                SMALL_JVM,
                "--conf",
                "spark.ui.enabled=false",
                "--conf",
                "spark.scheduler.minRegisteredResourcesRatio=1"));
    all.addAll(arguments);
    return start("spark-submit", all);
  }

  List<ProcessHandle> executors() {
    return processes.stream()
        .flatMap(Process::children)
        .filter(
            child ->
                child.info().arguments().stream()
                    .flatMap(Arrays::stream)
                    .anyMatch(argument -> argument.endsWith("ExecutorBackend")))
        .toList();
  }

  private Started start(String program, List<String> arguments) throws IOException {
    Path log = scratch.resolve(processes.size() + ".log");
    var builder = new ProcessBuilder("bash", home.resolve("bin").resolve(program).toString());
    builder.command().addAll(arguments);
    builder
        .environment()
        .putAll(
            Map.of(
                "SPARK_CONF_DIR",
                scratch.toString(),
                "SPARK_LOCAL_IP",
                LOOPBACK,
                "SPARK_LOCAL_HOSTNAME",
                LOOPBACK,
                "SPARK_LOCAL_DIRS",
                scratch.resolve("local").toString(),
                "SPARK_DAEMON_JAVA_OPTS",
                SMALL_JVM + " -Dspark.master.rest.enabled=false"));
    Process process =
        builder
            .directory(scratch.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    processes.add(process);
    return new Started(process, log);
  }

  @Override
  public void close() {
    for (Process process : processes) {
      List<ProcessHandle> children = process.descendants().toList();
      process.destroyForcibly().onExit().join();
      children.forEach(ProcessHandle::destroyForcibly);
    }
  }
}
