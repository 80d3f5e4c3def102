package lsg.app.cli.survey;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import lsg.app.cli.WrongUsage;
import lsg.app.cli.sources.CrawlFolder;
import lsg.app.cli.sources.FetchOptions;
import lsg.app.cli.sources.SourceOptions;
import lsg.app.client.Store;
import lsg.app.client.SurveyTable;
import lsg.app.importer.SurveyImporter;
import lsg.ingest.archive.Archives;
import lsg.ingest.crawl.Bounds;
import lsg.ingest.crawl.Plan;
import lsg.ingest.crawl.RandomCrawl;
import lsg.ingest.crawl.Seeds;
import lsg.ingest.crawl.Strategy;
import lsg.ingest.fetch.Login;
import lsg.ingest.fetch.Network;
import lsg.ingest.source.ReadingSummary;
import lsg.ingest.source.Sample;
import lsg.ingest.source.Sampler;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code lsg survey run}. */
@Command(
    name = "run",
    description =
        "Samples the web at random from some URLs, or reads web archives, and stores the pages as a survey named 'web' or by --name.",
    footer = {
      "  lsg survey run https://example.org/ --max-pages 1000",
      "  lsg survey run seeds.txt --name friends --seed 7 --prefer friend",
      "  lsg survey run crawl.warc.gz --name archive"
    })
final class SurveyRunCommand extends SurveySubcommand {
  private static final String DEFAULT_NAME = "web";
  private static final Set<String> OWN_CRAWL_OPTIONS = Set.of("--max-pages", "--seed", "--prefer");

  @Parameters(
      paramLabel = "SOURCE",
      arity = "1..*",
      description = "URLs and lists of URLs to start from; or WARC, ARC and WACZ files.")
  private List<String> sources;

  @Option(
      names = "--max-pages",
      paramLabel = "N",
      description = "The size of the sample (default: 10000).")
  private int maxPages = 10_000;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of the random draws (default: 1).")
  private long seed = 1;

  @Option(
      names = "--prefer",
      paramLabel = "TYPE",
      split = ",",
      description =
          "Draw the links of a type, or of 'any' type, 100 times as often. May be repeated.")
  private List<String> preferred = new ArrayList<>();

  @Option(
      names = "--replace",
      description =
          "Go ahead even if the stored survey has another source, or over twice as many pages.")
  private boolean replace;

  @Mixin(name = "fetch")
  private FetchOptions fetch;

  @Spec private CommandSpec command;

  @Override
  void runOnSurvey() throws IOException {
    String survey = Objects.requireNonNullElse(name, DEFAULT_NAME);
    WrongUsage.unlessName("--name", survey);
    try (Sampler sampler = sampler(survey)) {
      if (storeOptions.isRemote()) {
        connect().close(); // A wrong password should not come out only after hours of crawling.
      }
      Sample sample =
          terminal()
              .resumable(
                  sampler instanceof RandomCrawl,
                  () -> sampler.sample(terminal().progress(), terminal()::say));
      ReadingSummary.tell(sample, terminal()::say);
      try (Store store = open()) {
        SurveyImporter.run(store, survey, sample, replace, terminal().progress());
        print(SurveyTable.CLASSES.of(store, survey, Map.of()));
        terminal()
            .say(
                "Stored survey '"
                    + survey
                    + "'. 'lsg survey show' and 'lsg survey report' give its results.");
      }
    }
  }

  private Sampler sampler(String survey) throws IOException {
    Set<SourceOptions.Kind> kinds =
        sources.stream().map(SourceOptions::kindOf).collect(Collectors.toSet());
    WrongUsage.unless(
        kinds.size() == 1 && !kinds.contains(SourceOptions.Kind.FOLDER),
        "Give archives, or URLs and lists of them, but no mixture and no folder.");
    if (kinds.contains(SourceOptions.Kind.SEEDS)) {
      return new RandomCrawl(
          plan(),
          new RandomCrawl.Draws(seed, Set.copyOf(preferred)),
          Files.createDirectories(
              journals(CrawlFolder.create(storeOptions.folder(terminal())), survey)));
    }
    for (OptionSpec option : command.commandLine().getParseResult().matchedOptions()) {
      String given = option.longestName();
      WrongUsage.unless(
          !OWN_CRAWL_OPTIONS.contains(given)
              && requireNonNull(command.mixins().get("fetch")).findOption(given) == null,
          given + " does not apply to an archive.");
    }
    return new Archives(sources.stream().map(Path::of).toList(), null);
  }

  private Plan plan() throws IOException {
    WrongUsage.unless(maxPages >= 1, "--max-pages must be 1 or more.");
    Seeds seeds = SourceOptions.seeds(sources, terminal());
    return new Plan(
        seeds,
        new Bounds(
            null,
            false,
            fetch.include(),
            fetch.exclude(),
            Bounds.ANY_DEPTH,
            maxPages,
            Strategy.ALL,
            false,
            false,
            true),
        fetch.policy(true),
        Login.none(seeds.first()),
        new Network(terminal().environment()),
        null,
        fetch.warc(),
        fetch.fresh());
  }
}
