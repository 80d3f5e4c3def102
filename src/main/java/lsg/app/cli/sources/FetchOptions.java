package lsg.app.cli.sources;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import lsg.app.cli.WrongUsage;
import lsg.ingest.fetch.FetchPolicy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that every crawl has: which URLs to fetch, and how to treat their hosts. */
public final class FetchOptions {
  @Option(
      names = "--include",
      paramLabel = "REGEX",
      description = "Fetch only URLs that contain a match. May be repeated.")
  private List<String> include = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "REGEX",
      description = "Fetch no URL that contains a match. May be repeated.")
  private List<String> exclude = new ArrayList<>();

  @Mixin private PolicyOptions policy;

  @Option(
      names = "--warc",
      paramLabel = "FILE",
      description = "Save the crawl in this WARC file; a name in .gz compresses it.")
  private @Nullable Path warc;

  @Option(names = "--fresh", description = "Neither resume an earlier crawl nor reuse its pages.")
  private boolean fresh;

  public List<Pattern> include() {
    return patterns("--include", include);
  }

  public List<Pattern> exclude() {
    return patterns("--exclude", exclude);
  }

  public @Nullable Path warc() {
    return warc == null ? null : warc.toAbsolutePath().normalize();
  }

  public boolean fresh() {
    return fresh;
  }

  public FetchPolicy policy(boolean robots) {
    return policy.policy(robots);
  }

  private static List<Pattern> patterns(String option, List<String> texts) {
    try {
      return texts.stream().map(Pattern::compile).toList();
    } catch (PatternSyntaxException e) {
      throw new WrongUsage(
          "%s takes a regular expression, such as '\\.pdf$', and '%s' is none: %s."
              .formatted(option, e.getPattern(), e.getDescription()));
    }
  }
}
