package lsg.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import lsg.Programs;

/** Times lsg beside the programs that a user would run instead, on the pages of one folder. */
final class Peers {
  private static final int CONCURRENCY = 16;

  private Peers() {}

  static void folder(Bench bench, Path folder) throws IOException, InterruptedException {
    List<Run> runs =
        bench.medians(
            lychee(folder), () -> bench.checkAnew("", folder), () -> bench.importAnew("", folder));
    Bench.print("lychee", runs.get(0));
    Bench.print("check", runs.get(1));
    Bench.print("import", runs.get(2));
    Bench.judge("check / lychee", runs.get(1).seconds() / runs.get(0).seconds(), 0.75);
    Bench.say("  => check / import: %.2f", runs.get(1).seconds() / runs.get(2).seconds());
  }

  /** lychee exits with 2 when a link is broken. */
  static Bench.Work lychee(Path folder) {
    return () ->
        Run.of(
            "",
            "sh",
            "-c",
            "lychee -q --no-progress --offline --include-fragments --root-dir \"$0\" \"$0/**/*.html\" >/dev/null 2>&1 || [ $? = 2 ]",
            folder.toRealPath());
  }

  static void crawl(Bench bench, Path folder) throws IOException, InterruptedException {
    Path node = bench.fresh("node");
    Run.of("", "npm", "install", "--prefix", node, "@spider-rs/spider-rs@0.0.157");
    try (Programs.Server nginx = Programs.nginx(bench.fresh("nginx"), folder, "; gzip off")) {
      String url = "http://127.0.0.1:" + nginx.port() + "/";
      List<Object> source = List.of(url, "--concurrency", CONCURRENCY, "--delay", 0);
      Path scripts = bench.launcher().resolveSibling("bench");
      List<Run> runs =
          bench.medians(
              () -> bench.importAnew("", source),
              () -> Run.of("", "/usr/bin/python3", scripts.resolve("spider.py"), url, CONCURRENCY),
              () -> bench.lsg("check", source),
              () -> Run.of("", "node", scripts.resolve("spider.mjs"), node, url));
      Bench.print("import: " + runs.get(0).line("Read"), runs.get(0));
      Bench.print("Scrapy: " + runs.get(1).output().strip(), runs.get(1));
      Bench.print("check", runs.get(2));
      Bench.print("spider-rs: " + runs.get(3).output().strip(), runs.get(3));
      Bench.judge("import / Scrapy", runs.get(0).seconds() / runs.get(1).seconds(), 1.0 / 5);
      Bench.judge("check / spider-rs", runs.get(2).seconds() / runs.get(3).seconds(), 2.5);
    }
  }
}
