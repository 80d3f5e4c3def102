package lsg.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Collectors;
import lsg.analysis.Comparisons;
import lsg.graph.Checkpoint;
import lsg.ingest.SiteAnalyser;
import lsg.ingest.folder.FolderReader;
import lsg.ingest.folder.FolderSource;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Snapshot;
import lsg.ingest.url.WebUrl;
import lsg.insight.diff.ComparedSite;
import lsg.insight.diff.Matching;
import lsg.insight.diff.Migration;
import lsg.model.site.Urls;

/**
 * Measures how well {@code lsg migrate} finds the pages of a site in an {@link AlteredCopy} of it.
 * The arguments are a scratch folder, and then the sites' folders, each as FOLDER or
 * FOLDER=BASE-URL. {@code --pair OLD NEW} compares two real versions of a site, and {@code --pages
 * N} times a {@link GeneratedRelaunch}.
 */
public final class MigrationBenchmark {
  private static final double EDITED = 0.2;
  private static final SiteAnalyser ANALYSER = new SiteAnalyser(ForkJoinPool.commonPool());

  /** Two sites, and the new URL of each old page that the new site has. */
  record Trial(String name, ComparedSite before, ComparedSite after, Map<String, String> truth) {
    Score score() {
      List<Migration.Move> claimed =
          Migration.of(new Matching(before, after, Checkpoint.NEVER_STOP)).stream()
              .filter(move -> !move.match().equals(Migration.Match.GONE.label()))
              .toList();
      return new Score(
          truth.size(),
          claimed.size(),
          claimed.stream().filter(move -> move.to().equals(truth.get(move.from()))).count());
    }
  }

  record Score(long moves, long claimed, long right) {
    Score plus(Score other) {
      return new Score(moves + other.moves, claimed + other.claimed, right + other.right);
    }

    void print(String site, String trial) {
      System.out.printf(
          Locale.ROOT,
          "%-16s %-9s %6d moves  %5.1f%% found  %5.1f%% of the claimed right%n",
          site,
          trial,
          moves,
          100.0 * right / moves,
          100.0 * right / claimed);
    }
  }

  private record Copy(ComparedSite site, Map<String, String> moves) {}

  private MigrationBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    Map<String, Score> totals = new LinkedHashMap<>();
    for (int at = 1; at < arguments.length; at++) {
      if (arguments[at].equals("--pages")) {
        Trial trial = GeneratedRelaunch.of(Integer.parseInt(arguments[++at]));
        long start = System.nanoTime();
        Score score = trial.score();
        score.print("%.1f s".formatted((System.nanoTime() - start) / 1e9), trial.name());
        continue;
      }
      if (arguments[at].equals("--pair")) {
        Path folder = Path.of(arguments[++at]);
        versions(folder, Path.of(arguments[++at])).score().print(folder.toString(), "versions");
        continue;
      }
      String[] site = arguments[at].split("=", 2);
      Path folder = Path.of(site[0]);
      for (Trial trial :
          trials(folder, site.length > 1 ? site[1] : "https://site.test/", Path.of(arguments[0]))) {
        Score score = trial.score();
        score.print(folder.getFileName().toString(), trial.name());
        totals.merge(trial.name(), score, Score::plus);
      }
    }
    totals.forEach((trial, score) -> score.print("all", trial));
  }

  /** The last trial is between the two copies, so that each side has pages that the other lacks. */
  static List<Trial> trials(Path folder, String base, Path scratch) throws IOException {
    try (var source =
        new FolderSource(new FolderReader(folder, WebUrl.parse(base).orElseThrow(), false), null)) {
      Snapshot snapshot = source.read(Progress.SILENT, note -> {}).get(0);
      ComparedSite site = Comparisons.of(ANALYSER.analyse("old", snapshot).analysis());
      List<String> titles = site.pages().stream().map(ComparedSite.Page::title).toList();
      Copy plain = copy(new AlteredCopy(snapshot, titles, 1), folder, scratch, 0);
      Copy edited = copy(new AlteredCopy(snapshot, titles, 2), folder, scratch, EDITED);
      Map<String, String> between = new HashMap<>();
      plain
          .moves()
          .forEach(
              (url, first) ->
                  Optional.ofNullable(edited.moves().get(url))
                      .ifPresent(second -> between.put(first, second)));
      return List.of(
          new Trial("moved", site, plain.site(), plain.moves()),
          new Trial("edited", site, edited.site(), edited.moves()),
          new Trial("added", plain.site(), edited.site(), between));
    }
  }

  private static Copy copy(AlteredCopy copy, Path folder, Path scratch, double edited)
      throws IOException {
    Path written = Files.createTempDirectory(scratch, "copy");
    copy.write(folder, written, edited);
    ComparedSite site = Comparisons.of(ANALYSER.folder(written, AlteredCopy.BASE).analysis());
    org.apache.commons.io.file.PathUtils.deleteDirectory(written);
    return new Copy(site, copy.moves());
  }

  /**
   * Two pages are taken to be one if they alone have a path, digits in folders aside, or else a
   * file name.
   */
  static Trial versions(Path old, Path fresh) throws IOException {
    ComparedSite before = Comparisons.of(ANALYSER.folder(old, "https://site.test/").analysis());
    ComparedSite after = Comparisons.of(ANALYSER.folder(fresh, AlteredCopy.BASE).analysis());
    Map<String, String> truth = new HashMap<>();
    for (String ignored : List.of("\\d(?=.*/)", ".*/")) {
      Map<String, List<String>> endings = byPath(after, ignored, Set.copyOf(truth.values()));
      byPath(before, ignored, truth.keySet())
          .forEach(
              (ending, urls) -> {
                if (urls.size() == 1 && endings.getOrDefault(ending, List.of()).size() == 1) {
                  truth.put(urls.get(0), endings.get(ending).get(0));
                }
              });
    }
    return new Trial("versions", before, after, truth);
  }

  private static Map<String, List<String>> byPath(
      ComparedSite site, String ignored, Set<String> paired) {
    return site.pages().stream()
        .map(ComparedSite.Page::url)
        .filter(url -> !paired.contains(url))
        .collect(
            Collectors.groupingBy(url -> Urls.relative(url, site.base()).replaceAll(ignored, "")));
  }
}
