package lsg.study.survey;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.graph.Checkpoint;
import lsg.insight.blogs.BlogFilter;
import org.jspecify.annotations.Nullable;

/** The paper's tables for a sample. Wherever they say links, those to other sites are meant. */
public final class Study {
  /** Bounds the time that a test of fit can take. */
  public static final int MAX_ROUNDS = 10_000;

  private static final int BINS = 10;

  /** {@code meanShare} is over the pages that have any link. */
  public record Summary(
      String pageClass,
      long pages,
      long domains,
      @Nullable Double meanLinks,
      @Nullable Double medianLinks,
      @Nullable Long maxLinks,
      @Nullable Double meanShare) {}

  public record Frequency(String pageClass, long links, long pages) {}

  /** The pages of whose links more than {@code above} and at most {@code upTo} percent leave. */
  public record Share(String pageClass, long above, long upTo, long pages, double share) {}

  /** Both fits. A figure is null where there are too few pages for it. */
  public record Fit(
      String pageClass,
      @Nullable Double lineExponent,
      @Nullable Double lineScale,
      @Nullable Double rSquared,
      @Nullable Double exponent,
      @Nullable Double error,
      @Nullable Double scale,
      @Nullable Long minLinks,
      @Nullable Long tail,
      @Nullable Double distance,
      @Nullable Double pValue) {}

  /** How many pages the two rules for blogs judge in one way. */
  public record Verdicts(boolean word, boolean structure, long pages) {}

  private final List<SampledPage> pages;
  private final BlogRule rule;
  private final Checkpoint checkpoint;

  public Study(List<SampledPage> sample, BlogRule rule, BlogFilter filter, Checkpoint checkpoint) {
    pages = sample.stream().filter(page -> filter.keeps(rule.isBlog(page))).toList();
    this.rule = rule;
    this.checkpoint = checkpoint;
  }

  public Stream<Summary> classes() {
    return eachClass(
        (name, members) -> {
          int[] links = histogram(members).numbers().toArray();
          int count = links.length;
          if (count == 0) {
            return Stream.of(new Summary(name, 0, 0, null, null, null, null));
          }
          var share =
              linked(members)
                  .mapToDouble(page -> (double) page.interLinks() / allLinks(page))
                  .average();
          return Stream.of(
              new Summary(
                  name,
                  count,
                  members.stream().map(SampledPage::domain).distinct().count(),
                  Arrays.stream(links).average().orElseThrow(),
                  (links[(count - 1) / 2] + links[count / 2]) / 2.0,
                  (long) links[count - 1],
                  share.isPresent() ? Double.valueOf(share.getAsDouble()) : null));
        });
  }

  public Stream<Frequency> links() {
    return eachClass(
        (name, members) -> {
          Histogram links = histogram(members);
          return IntStream.range(0, links.values().length)
              .mapToObj(at -> new Frequency(name, links.values()[at], links.counts()[at]));
        });
  }

  /** The first bin also has the pages none of whose links leave. */
  public Stream<Share> shares() {
    return eachClass(
        (name, members) -> {
          long[] bins = new long[BINS];
          linked(members)
              .forEach(page -> bins[Math.max(0, BINS * page.interLinks() - 1) / allLinks(page)]++);
          double total = Math.max(1, Arrays.stream(bins).sum());
          return IntStream.range(0, BINS)
              .mapToObj(
                  bin ->
                      new Share(
                          name,
                          100L * bin / BINS,
                          100L * (bin + 1) / BINS,
                          bins[bin],
                          bins[bin] / total));
        });
  }

  /** {@code rounds} is the number of samples behind each p-value; without any there is none. */
  public Stream<Fit> fits(int rounds) {
    if (rounds > MAX_ROUNDS) {
      throw new Refusal("'rounds' must be at most " + MAX_ROUNDS + ".");
    }
    return eachClass(
        (name, members) -> {
          Histogram links = histogram(members);
          Optional<LogLogLine> line = LogLogLine.fit(links);
          Optional<PowerLaw> law = PowerLaw.fit(links);
          return Stream.of(
              new Fit(
                  name,
                  line.map(LogLogLine::exponent).orElse(null),
                  line.map(LogLogLine::scale).orElse(null),
                  line.map(LogLogLine::rSquared).orElse(null),
                  law.map(PowerLaw::exponent).orElse(null),
                  law.map(PowerLaw::error).orElse(null),
                  law.map(PowerLaw::scale).orElse(null),
                  law.map(fit -> (long) fit.start()).orElse(null),
                  law.map(fit -> (long) fit.tail()).orElse(null),
                  law.map(PowerLaw::distance).orElse(null),
                  law.filter(fit -> rounds > 0)
                      .map(fit -> Bootstrap.pValue(links, fit, rounds, checkpoint))
                      .orElse(null)));
        });
  }

  public Stream<SiteGraph.Part> bowTie() {
    return new SiteGraph(pages).bowTie(checkpoint).stream();
  }

  /** Those with most pages first. */
  public Stream<SiteGraph.Domain> domains() {
    return new SiteGraph(pages)
        .domains(checkpoint).stream().sorted(Comparator.comparingLong(domain -> -domain.pages()));
  }

  public Stream<Verdicts> blogs() {
    return Stream.of(true, false)
        .flatMap(
            word ->
                Stream.of(true, false)
                    .map(
                        structure ->
                            new Verdicts(
                                word,
                                structure,
                                pages.stream()
                                    .filter(
                                        page ->
                                            page.namedBlog() == word && page.blog() == structure)
                                    .count())));
  }

  private <T> Stream<T> eachClass(BiFunction<String, List<SampledPage>, Stream<T>> rows) {
    return Arrays.stream(PageClass.values())
        .flatMap(
            each ->
                rows.apply(
                    each.label(),
                    pages.stream()
                        .filter(page -> each == PageClass.ALL || each == PageClass.of(page, rule))
                        .toList()));
  }

  private static Histogram histogram(List<SampledPage> members) {
    return Histogram.of(members.stream().mapToInt(SampledPage::interLinks));
  }

  private static Stream<SampledPage> linked(List<SampledPage> members) {
    return members.stream().filter(page -> allLinks(page) > 0);
  }

  private static int allLinks(SampledPage page) {
    return page.interLinks() + page.intraLinks();
  }
}
