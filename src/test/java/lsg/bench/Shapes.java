package lsg.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.PlantedSite;

/** Sites of awkward shapes, each at one size and at ten times that. */
final class Shapes {
  private static final int MENU_ITEMS = 5_000;

  /** For a size, how many pages there are, and the body of each. */
  private record Shape(
      String name, int size, IntUnaryOperator pages, BiFunction<Integer, Integer, String> body) {}

  private static final List<Shape> ALL =
      List.of(
          new Shape(
              "pages with a 5,000-item menu",
              200,
              size -> size,
              (size, page) -> "<nav>" + list(IntStream.range(0, MENU_ITEMS)) + "</nav>"),
          new Shape(
              "links on one page",
              100_000,
              size -> 1,
              (size, page) -> list(IntStream.range(0, size))),
          new Shape(
              "pages in a chain",
              100_000,
              size -> size,
              (size, page) ->
                  (page > 0 ? link(page - 1, "Previous") : "")
                      + (page < size - 1 ? link(page + 1, "Next") : "")),
          new Shape(
              "near-identical blocks",
              100_000,
              size -> size,
              (size, page) ->
                  list(
                      IntStream.concat(
                          IntStream.range(0, 12), new Random(page).ints(3, 0, size)))));

  private Shapes() {}

  static void measure(Bench bench) throws IOException, InterruptedException {
    double start =
        bench.importAnew("", new PlantedSite(2).writeTo(bench.fresh("shape"), 1)).seconds();
    Bench.say("An import of three pages takes %.1f s, which the ratios leave out.", start);
    for (Shape shape : ALL) {
      List<Double> seconds = new ArrayList<>();
      List<Run> checks = new ArrayList<>();
      for (int size : List.of(shape.size(), 10 * shape.size())) {
        Path folder = bench.fresh("shape");
        for (int page = 0; page < shape.pages().applyAsInt(size); page++) {
          Files.writeString(
              folder.resolve(name(page)),
              "<title>Page " + page + "</title>" + shape.body().apply(size, page));
        }
        Run run = bench.importAnew("", folder);
        Bench.print(String.format(Locale.ROOT, "%,d %s", size, shape.name()), run);
        seconds.add(run.seconds() - start);
        checks.add(bench.checkAnew("", folder));
        Bench.print("check", checks.get(checks.size() - 1));
      }
      Bench.judge(
          "ten times the size / time of check",
          checks.get(1).seconds() / checks.get(0).seconds(),
          12);
      Bench.judge("ten times the size / time", seconds.get(1) / seconds.get(0), 12);
    }
  }

  private static String name(int page) {
    return page == 0 ? "index.html" : Integer.toString(page, Character.MAX_RADIX) + ".htm";
  }

  private static String link(int page, String text) {
    return "<a href=" + name(page) + ">" + text + "</a>";
  }

  private static String list(IntStream pages) {
    return pages
        .mapToObj(page -> "<li>" + link(page, Integer.toString(page, Character.MAX_RADIX)))
        .collect(Collectors.joining("", "<ul>", "</ul>"));
  }
}
