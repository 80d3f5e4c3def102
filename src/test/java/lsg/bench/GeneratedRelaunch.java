package lsg.bench;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.insight.diff.ComparedSite;
import lsg.model.page.Sketch;

/**
 * Two versions of a generated site of any size, with 50 links on a page. Every page has moved, a
 * third have another title, half of each text's phrases are new, and a tenth are other pages.
 */
final class GeneratedRelaunch {
  private static final int SECTION = 20;

  private GeneratedRelaunch() {}

  static MigrationBenchmark.Trial of(int size) {
    int[] places = IntStream.range(0, size).toArray();
    ComparedSite before = site("https://site.test/", places, false);
    IntArrays.shuffle(places, 1, size, new Random(1));
    ComparedSite after = site(AlteredCopy.BASE, places, true);
    Map<String, String> truth = new HashMap<>();
    IntStream.range(0, size)
        .filter(id -> !isReplaced(id))
        .forEach(
            id -> truth.put(before.pages().get(id).url(), after.pages().get(places[id]).url()));
    return new MigrationBenchmark.Trial("generated", before, after, truth);
  }

  private static boolean isReplaced(int id) {
    return id % 10 == 7;
  }

  private static ComparedSite site(String base, int[] places, boolean altered) {
    int size = places.length;
    var pages = new ComparedSite.Page[size];
    int[][] links = new int[size][];
    var edits = new SplittableRandom(1);
    for (int id = 0; id < size; id++) {
      var own = new SplittableRandom(altered && isReplaced(id) ? -id : id);
      var text = new Sketch.Builder();
      IntStream.range(0, 50).forEach(text::add); // The template.
      for (int left = 30 + own.nextInt(1000); left > 0; left--) {
        long phrase = own.nextLong();
        text.add(altered && edits.nextBoolean() ? edits.nextLong() : phrase);
      }
      String title = title(own);
      title = altered && id % 3 == 0 ? title(edits) : title;
      int place = places[id];
      pages[place] =
          new ComparedSite.Page(
              base + (altered ? "new" : "old") + (10_000_000 + place),
              title + " - Site",
              title,
              text.build(),
              id == 0 ? ComparedSite.NONE : places[id / SECTION],
              2L,
              1.0 / size);
      int first = id / SECTION * SECTION;
      links[place] =
          IntSets.of(
              Stream.of(
                      IntStream.range(0, SECTION),
                      IntStream.range(first, first + SECTION),
                      own.ints(10, 0, size))
                  .flatMapToInt(targets -> targets)
                  .filter(target -> target < size)
                  .map(target -> places[target])
                  .filter(target -> target != place)
                  .toArray());
    }
    var whole =
        new ComparedSite.Part("Site", 0, ComparedSite.NONE, IntStream.range(0, size).toArray());
    return new ComparedSite(
        base,
        List.of(pages),
        IntGraph.of(size, page -> links[page]),
        Map.of(),
        List.of(),
        List.of(whole));
  }

  private static String title(SplittableRandom random) {
    return random.ints(3, 0, 5000).mapToObj(word -> "w" + word).collect(Collectors.joining(" "));
  }
}
