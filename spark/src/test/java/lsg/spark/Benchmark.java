package lsg.spark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import lsg.Warc;

/** What {@code bench/spark} runs. */
public final class Benchmark {
  private static final int FILES = 4;
  private static final int SMALL_HOSTS = 5_000;

  private Benchmark() {}

  /** Takes a scratch folder, and then {@code hosts}, or a number of executors and some sites. */
  public static void main(String[] arguments) throws Exception {
    Path scratch = Path.of(arguments[0]);
    if (arguments[1].equals("hosts")) {
      MixedArchives.write(scratch.resolve("hosts.warc.gz"), String.join("", smallHosts()));
      return;
    }
    List<Path> sites = Arrays.stream(arguments).skip(2).map(Path::of).toList();
    String once = archives(scratch.resolve("once"), () -> copies(sites, 1));
    String tenfold = archives(scratch.resolve("tenfold"), () -> copies(sites, 10));
    String small = archives(scratch.resolve("small-hosts"), Benchmark::smallHosts);
    String executors = arguments[1];
    Path run = Files.createTempDirectory(scratch, "run");
    try (var cluster = new Cluster(run, Integer.parseInt(executors))) {
      cluster
          .submit(
              List.of(
                  "--class",
                  Timer.class.getName(),
                  "--total-executor-cores",
                  executors,
                  "--executor-memory",
                  "2g",
                  "--jars",
                  scratch.resolve("lsg-spark.jar").toString(),
                  scratch.resolve("benchmark.jar").toString(),
                  run.resolve("out").toString(),
                  once,
                  once,
                  tenfold,
                  small))
          .finish()
          .lines()
          .filter(line -> line.startsWith(Timer.PREFIX))
          .forEach(System.out::println);
    }
  }

  /** Each copy of a site is a host. */
  private static List<String> copies(List<Path> sites, int copies) throws IOException {
    List<String> records = new ArrayList<>();
    for (int host = 0; host < copies * sites.size(); host++) {
      records.addAll(
          MixedArchives.pagesOf(sites.get(host % sites.size()), "host" + host + ".test"));
    }
    return records;
  }

  /** Mixes the records into the files of a folder, unless that has been done. */
  private static String archives(Path folder, Callable<List<String>> source) throws Exception {
    if (!Files.exists(folder)) {
      List<String> records = source.call();
      Collections.shuffle(records, new Random(1));
      Files.createDirectory(folder);
      for (int file = 0; file < FILES; file++) {
        List<String> own =
            records.subList(file * records.size() / FILES, (file + 1) * records.size() / FILES);
        MixedArchives.write(folder.resolve(file + ".warc.gz"), String.join("", own));
      }
      System.out.printf(
          "%s: %d records of %d bytes on average%n",
          folder.getFileName(),
          records.size(),
          records.stream().mapToLong(String::length).sum() / records.size());
    }
    return folder.toString();
  }

  /** Each has five pages that link to each other, and to the next host. */
  private static List<String> smallHosts() {
    List<String> records = new ArrayList<>();
    for (String path : List.of("", "about", "news", "shop", "contact")) {
      for (int host = 0; host < SMALL_HOSTS; host++) {
        records.add(
            Warc.page(
                "https://host%d.test/%s".formatted(host, path),
                1,
                "Page " + path,
                "/",
                "/about",
                "/news",
                "/shop",
                "/contact",
                "https://host%d.test/".formatted(host + 1)));
      }
    }
    return records;
  }
}
