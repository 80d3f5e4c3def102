package lsg.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.PlantedSite;

/** The benchmarks of reading a site again, and of very large sites. */
final class Imports {

  private Imports() {}

  /** Each round adds a link to another hundredth of the pages. */
  static void again(Bench bench) throws IOException, InterruptedException {
    Path copy = bench.fresh("copy").resolve("api");
    Run.of("", "cp", "-r", Bench.JDK.toRealPath(), copy);
    List<Path> pages;
    try (Stream<Path> files = Files.walk(copy)) {
      pages =
          new ArrayList<>(
              files.filter(file -> file.toString().endsWith(".html")).sorted().toList());
    }
    bench.importAnew("", copy);
    bench.checkAnew("", copy);
    var random = new Random(1);
    List<Run> runs =
        bench.medians(
            Peers.lychee(copy),
            () -> bench.lsg("analyze"),
            () -> {
              Collections.shuffle(pages, random);
              for (int at = 0; at < pages.size() / 100; at++) {
                String link =
                    "<p>See <a href='/"
                        + copy.relativize(pages.get(pages.size() - 1 - at))
                        + "'>this</a>.";
                Files.writeString(pages.get(at), link, StandardOpenOption.APPEND);
              }
              return bench.lsg("import", copy);
            },
            () -> bench.lsg("check", copy));
    Bench.print("lychee", runs.get(0));
    Bench.print("analyze", runs.get(1));
    Bench.print("import again, 1% changed", runs.get(2));
    Bench.print("check again, 1% changed", runs.get(3));
    Bench.judge("check again / lychee", runs.get(3).seconds() / runs.get(0).seconds(), 0.33);
  }

  static void scale(Bench bench) throws IOException, InterruptedException {
    List<Double> seconds = new ArrayList<>();
    for (int topics : List.of(10, 100)) {
      var site = new PlantedSite(10, 10, topics, 99);
      Path folder = site.writeTo(bench.fresh("planted"), 1);
      Run run = bench.importAnew("-Xmx6g", folder);
      Bench.print(run.line("Site "), run);
      Bench.print("check", bench.checkAnew("-Xmx3g", folder));
      seconds.add(run.seconds());
      Set<String> found =
          bench
              .lsg(
                  "query",
                  "CALL lsg.subsites() YIELD entry, size, level WHERE level > 0 RETURN split(entry, '.invalid')[1], size",
                  "--format",
                  "csv")
              .output()
              .lines()
              .filter(line -> line.startsWith("/"))
              .collect(Collectors.toSet());
      long right =
          site.subsites().entrySet().stream()
              .filter(hub -> found.contains(hub.getKey() + "," + hub.getValue()))
              .count();
      Bench.say(
          "  => %d of %d planted subsites found with their entry and size; %d others",
          right, site.subsites().size(), found.size() - right);
    }
    Bench.judge("ten times the pages / time", seconds.get(1) / seconds.get(0), 12);
  }
}
