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
import lsg.Programs;

/** The benchmarks of importing and analysing. */
final class Imports {
  private static final int CONCURRENCY = 16;

  private Imports() {}

  static void crawl(Bench bench) throws IOException, InterruptedException {
    try (Programs.Server nginx = Programs.nginx(bench.fresh("nginx"), Bench.JDK, "; gzip off")) {
      String url = "http://127.0.0.1:" + nginx.port() + "/";
      List<Run> runs =
          bench.medians(
              () ->
                  bench.importAnew(
                      "",
                      url,
                      "--concurrency",
                      CONCURRENCY,
                      "--delay",
                      0,
                      "--max-pages",
                      1_000_000),
              () ->
                  Run.of(
                      "",
                      "/usr/bin/python3",
                      bench.launcher().resolveSibling("bench/spider.py"),
                      url,
                      CONCURRENCY),
              // wget exits with 8 when a link is broken.
              () ->
                  Run.of(
                      "",
                      "sh",
                      "-c",
                      "wget -q -r -l inf -P \"$0\" \"$1\" || [ $? = 8 ]",
                      bench.fresh("wget"),
                      url));
      Run lsg = runs.get(0);
      Bench.print("lsg: crawl, store and analyse", lsg);
      Run scrapy = runs.get(1);
      Bench.print("Scrapy: crawl and extract links", scrapy);
      Run wget = runs.get(2);
      Bench.say("%-52s %7.2f s", "wget -r: download", wget.seconds());
      Bench.say(
          "  Scrapy: %s; lsg: %s",
          scrapy.output().strip(),
          lsg.output().lines().filter(line -> line.startsWith("Read")).findFirst().orElseThrow());
      Bench.judge("lsg / Scrapy", lsg.seconds() / scrapy.seconds(), 1.0 / 5);
      Bench.say("  => lsg / wget: %.2f", lsg.seconds() / wget.seconds());
    }
  }

  static void folder(Bench bench, Path folder) throws IOException, InterruptedException {
    List<Run> runs =
        bench.medians(Bench.jsoup(folder), bench::bareServer, () -> bench.importAnew("", folder));
    Run jsoup = runs.get(0);
    Bench.print("jsoup alone: " + jsoup.output().strip(), jsoup);
    Run bare = runs.get(1);
    Bench.print("bare server", bare);
    Run lsg = runs.get(2);
    Bench.print("import", lsg);
    Bench.judge(
        "(import - bare server) / jsoup", (lsg.seconds() - bare.seconds()) / jsoup.seconds(), 3);
  }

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
    var random = new Random(1);
    List<Run> runs =
        bench.medians(
            Bench.jsoup(copy),
            bench::bareServer,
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
            });
    Run jsoup = runs.get(0);
    Bench.print("jsoup alone", jsoup);
    Run bare = runs.get(1);
    Bench.print("bare server", bare);
    Run analysis = runs.get(2);
    Bench.print("analyze", analysis);
    Bench.judge("lsg.analyze / jsoup", analysis.analysisSeconds() / jsoup.seconds(), 1);
    Run again = runs.get(3);
    Bench.print("import again, 1% changed", again);
    Bench.judge(
        "(that - bare server - lsg.analyze) / jsoup",
        (again.seconds() - bare.seconds() - analysis.analysisSeconds()) / jsoup.seconds(),
        0.5);
  }

  static void scale(Bench bench) throws IOException, InterruptedException {
    List<Double> seconds = new ArrayList<>();
    for (int topics : List.of(10, 100)) {
      var site = new PlantedSite(10, 10, topics, 99);
      Run run = bench.importAnew("-Xmx6g", site.writeTo(bench.fresh("planted"), 1));
      Bench.print(
          run.output().lines().filter(line -> line.startsWith("Site ")).findFirst().orElseThrow(),
          run);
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
