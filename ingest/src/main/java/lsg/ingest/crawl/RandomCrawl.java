package lsg.ingest.crawl;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.ingest.archive.WarcLog;
import lsg.ingest.fetch.Fetcher;
import lsg.ingest.source.Problems;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Sample;
import lsg.ingest.source.Sampler;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Texts;

/**
 * Samples the web at random, across hosts. Its journal is kept when it ends, so that the same crawl
 * with a higher limit carries on.
 */
public final class RandomCrawl implements Sampler {
  /** Stands for every type of link. */
  public static final String ANY_TYPE = "any";

  /**
   * How URLs are drawn.
   *
   * @param seed the same one gives the same sample of the same web
   * @param preferred the types of the links that are likelier to be drawn
   */
  public record Draws(long seed, Set<String> preferred) {}

  private final Plan plan;
  private final Draws draws;
  private final Journal journal;

  /** Of the plan's bounds, only the page limit and the patterns apply. */
  public RandomCrawl(Plan plan, Draws draws, Path journals) throws IOException {
    this.plan = plan;
    this.draws = draws;
    journal = Journal.open(journals, plan);
  }

  @Override
  public Sample sample(Progress progress, Consumer<String> notes) throws IOException {
    journal.announce(notes);
    var problems = new Problems();
    List<WebUrl> named =
        Stream.concat(plan.seeds().pages().stream(), plan.seeds().sitemaps().stream()).toList();
    try (WarcLog warc = plan.openWarc(journal);
        Fetcher fetcher =
            Fetcher.roaming(named, plan.policy(), plan.network(), plan.recorder(warc));
        var walk = new RandomWalk(plan, draws, fetcher, journal, problems)) {
      Set<WebUrl> seeds = new LinkedHashSet<>(plan.seeds().pages());
      seeds.addAll(new SiteSitemaps(fetcher, problems).read(plan.seeds().sitemaps()));
      Map<WebUrl, Long> pages;
      try (Progress.Task task = progress.start("Sampling", Progress.OPEN_ENDED)) {
        pages = walk.run(seeds, task);
      }
      if (pages.isEmpty()) {
        problems.lines().forEach(notes);
        throw new Refusal("None of the URLs leads to an HTML page.");
      }
      if (walk.left() > 0) {
        notes.accept(
            "Stopped with "
                + Texts.count(walk.left(), "URL")
                + " not drawn. A higher --max-pages carries on.");
      }
      return new Sample(source(named), journal.spool(), pages, problems);
    }
  }

  private String source(List<WebUrl> named) {
    return named.get(0)
        + (named.size() > 1 ? " and " + (named.size() - 1) + " more" : "")
        + ", seed "
        + draws.seed()
        + (draws.preferred().isEmpty()
            ? ""
            : ", preferring " + String.join(" ", new TreeSet<>(draws.preferred())));
  }

  @Override
  public void close() throws IOException {
    journal.close();
  }
}
