package lsg.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Times the commands on a folder, as whole processes, beside jsoup alone on the same files. */
public final class Benchmark {
  private static final int ROUNDS = 3;

  private final Map<String, List<Double>> seconds = new LinkedHashMap<>();

  private Benchmark() {}

  /** Takes the launcher, the site's folder and a scratch folder. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    String lsg = arguments[0];
    String site = arguments[1];
    String java = ProcessHandle.current().info().command().orElseThrow();
    var benchmark = new Benchmark();
    String data = "";
    for (int round = 0; round < ROUNDS; round++) {
      data = Path.of(arguments[2], "store" + round).toString();
      benchmark.time(
          "jsoup alone",
          java,
          "-Xmx2g",
          "-cp",
          System.getProperty("java.class.path"),
          JsoupAlone.class.getName(),
          site);
      benchmark.time("import, into a new store", lsg, "import", site, "--data", data);
      benchmark.time("import again, unchanged", lsg, "import", site, "--data", data);
      benchmark.time("analyze", lsg, "analyze", "--data", data);
      benchmark.time("subsites", lsg, "subsites", "--data", data);
      benchmark.time("--help", lsg, "--help");
    }
    double baseline = median(benchmark.seconds.get("jsoup alone"));
    benchmark.seconds.forEach(
        (work, times) ->
            System.out.printf(
                Locale.ROOT,
                "%-28s %6.2f s %5.2fx%n",
                work,
                median(times),
                median(times) / baseline));
  }

  private void time(String work, String... command) throws IOException, InterruptedException {
    var builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().putIfAbsent("JAVA_OPTS", "-Xmx2g");
    long start = System.nanoTime();
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IllegalStateException(work + " failed: " + output);
    }
    seconds
        .computeIfAbsent(work, unused -> new ArrayList<>())
        .add((System.nanoTime() - start) / 1e9);
  }

  private static double median(List<Double> times) {
    return times.stream().sorted().toList().get(times.size() / 2);
  }
}
