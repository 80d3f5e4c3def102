package lsg.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;

/**
 * What the parts of the benchmark share.
 *
 * @param rounds how often a short measurement is made; the median counts
 */
record Bench(Path launcher, Path scratch, int rounds) {
  static final Path JDK = Path.of("/usr/share/doc/openjdk-17-jre-headless/api");

  interface Work {
    Run run() throws IOException, InterruptedException;
  }

  Run median(Work work) throws IOException, InterruptedException {
    return medians(work).get(0);
  }

  /** The works take turns in each round, so that a machine whose speed drifts is fair to all. */
  List<Run> medians(Work... works) throws IOException, InterruptedException {
    List<List<Run>> runs = Stream.<List<Run>>generate(ArrayList::new).limit(works.length).toList();
    for (int turn = 0; turn < rounds * works.length; turn++) {
      // What an earlier process left to be written would slow this one.
      Run.of("", "sync");
      runs.get(turn % works.length).add(works[turn % works.length].run());
    }
    return runs.stream()
        .map(
            each ->
                each.stream()
                    .sorted(Comparator.comparingDouble(Run::seconds))
                    .toList()
                    .get(rounds / 2))
        .toList();
  }

  Path store() {
    return scratch.resolve("store");
  }

  /** An empty folder, in place of the last one of that name. */
  Path fresh(String name) throws IOException {
    Path folder = Files.createDirectories(scratch.resolve(name));
    PathUtils.cleanDirectory(folder);
    return folder;
  }

  Run lsg(Object... arguments) throws IOException, InterruptedException {
    return Run.of("", launcher, Run.words(arguments), "--data", store());
  }

  Run importAnew(String javaOptions, Object... arguments) throws IOException, InterruptedException {
    return Run.of(javaOptions, launcher, "import", Run.words(arguments), "--data", fresh("store"));
  }

  /** A check that finds nothing in its cache. */
  Run checkAnew(String javaOptions, Path folder) throws IOException, InterruptedException {
    FileUtils.deleteDirectory(launcher.resolveSibling("src/target/cache/pages").toFile());
    return Run.of(javaOptions, launcher, "check", folder);
  }

  static void print(String work, Run run) {
    say("%-52s %7.2f s %6d MB", work, run.seconds(), run.megabytes());
    if (!run.stages().isEmpty()) {
      say(
          "    %s",
          run.stages().entrySet().stream()
              .map(
                  stage ->
                      String.format(
                          Locale.ROOT,
                          "%s %.1f s %d MB",
                          stage.getKey(),
                          stage.getValue().seconds(),
                          stage.getValue().megabytes()))
              .collect(Collectors.joining(", ")));
    }
  }

  /** Prints a figure beside the most that it should be. */
  static void judge(String what, double value, double limit) {
    say(
        "  => %s: %.2f, target at most %.2f: %s",
        what, value, limit, value <= limit ? "met" : "MISSED");
  }

  @SuppressWarnings("AnnotateFormatMethod")
  static void say(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
