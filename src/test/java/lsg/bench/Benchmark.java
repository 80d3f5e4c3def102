package lsg.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import lsg.app.server.KillRounds;

/**
 * Runs lsg and its peers side by side, as whole processes, and holds the ratios against the
 * targets.
 */
public final class Benchmark {
  private static final int KILLS = 200;
  private static final String CRAWL = "crawl:";

  private Benchmark() {}

  /**
   * Takes the launcher, a scratch folder, the number of rounds, and the parts or folders to run.
   */
  public static void main(String[] arguments) throws Exception {
    java.util.logging.LogManager.getLogManager().reset();
    var bench =
        new Bench(Path.of(arguments[0]), Path.of(arguments[1]), Integer.parseInt(arguments[2]));
    Bench.say("%d cores, Java %s", Runtime.getRuntime().availableProcessors(), Runtime.version());
    for (String part : List.of(arguments).subList(3, arguments.length)) {
      Bench.say("%n== %s", part);
      switch (part) {
        case "again" -> Imports.again(bench);
        case "server" -> Serving.measure(bench);
        case "shapes" -> Shapes.measure(bench);
        case "scale" -> Imports.scale(bench);
        case "faults" -> kill(bench);
        default -> {
          if (part.startsWith(CRAWL)) {
            Peers.crawl(bench, Path.of(part.substring(CRAWL.length())));
          } else {
            Peers.folder(bench, Path.of(part));
          }
        }
      }
    }
    System.exit(0);
  }

  /** Two stores take half of the kills each, side by side. */
  private static void kill(Bench bench) throws InterruptedException, ExecutionException {
    List<Callable<Map<String, Integer>>> halves = new ArrayList<>();
    for (int seed : List.of(1, 2)) {
      halves.add(
          () ->
              new KillRounds(List.of(bench.launcher().toString()), bench.fresh("faults" + seed))
                  .play(KILLS / 2, seed));
    }
    Map<String, Integer> left = new TreeMap<>();
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      for (Future<Map<String, Integer>> half : threads.invokeAll(halves)) {
        half.get().forEach((state, times) -> left.merge(state, times, Integer::sum));
      }
    } finally {
      threads.shutdown();
    }
    Bench.say("%d kills and no fault. What they left: %s", KILLS, left);
  }
}
