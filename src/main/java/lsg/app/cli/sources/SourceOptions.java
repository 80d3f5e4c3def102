package lsg.app.cli.sources;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import lsg.Refusal;
import lsg.app.cli.Terminal;
import lsg.app.cli.WrongUsage;
import lsg.ingest.archive.ArchiveFile;
import lsg.ingest.archive.Archives;
import lsg.ingest.archive.JobOutput;
import lsg.ingest.crawl.Crawl;
import lsg.ingest.crawl.SeedFile;
import lsg.ingest.crawl.Seeds;
import lsg.ingest.folder.CachedFolder;
import lsg.ingest.folder.FolderReader;
import lsg.ingest.folder.FolderSource;
import lsg.ingest.source.Source;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The arguments that say what to import. */
public final class SourceOptions {
  public enum Kind {
    FOLDER("a folder"),
    ARCHIVE("an archive"),
    JOB("a Spark job's output"),
    SEEDS("a crawl");

    final String noun;

    Kind(String noun) {
      this.noun = noun;
    }
  }

  @Parameters(
      paramLabel = "SOURCE",
      arity = "1..*",
      description =
          "A folder; or URLs, sitemaps and lists of URLs to crawl from; or WARC, ARC and WACZ files; or a Spark job's output.")
  private List<String> sources;

  @Option(
      names = "--base-url",
      paramLabel = "URL",
      description =
          "Where a folder is served (default: inferred from its links), or what a crawl stays under (default: the URL's folder).")
  private @Nullable String baseUrl;

  @Option(
      names = "--follow-symlinks",
      description = "Also read what symlinks lead to outside the folder.")
  private boolean followSymlinks;

  @Option(
      names = "--ignore-case",
      description =
          "Let a folder's links find files whose names differ in letter case, as Windows servers do.")
  private boolean ignoreCase;

  @Option(
      names = "--host",
      paramLabel = "HOST",
      description =
          "Read only this host from archives or a Spark job's output; may be repeated (default: each host as a site).")
  private @Nullable List<String> hosts;

  @Mixin(name = "crawl")
  private CrawlOptions crawl;

  @Spec private CommandSpec own;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  /**
   * Opens the source with no data folder. No crawl is resumed, and only a large folder is kept, in
   * the cache.
   */
  public Source open(Terminal terminal) throws IOException {
    return open(terminal, null, false);
  }

  /** A folder that goes to another server needs no data folder. */
  public Source open(Terminal terminal, @Nullable Path data, boolean remote) throws IOException {
    Set<Kind> kinds = sources.stream().map(SourceOptions::kindOf).collect(Collectors.toSet());
    Kind kind = kinds.iterator().next();
    if (kinds.size() > 1 || (kind == Kind.FOLDER && sources.size() > 1)) {
      throw new WrongUsage(
          "Give one folder, or archives, or URLs and lists of them, but no mixture.");
    }
    if (sources.size() == 1 && !isUrl(sources.get(0)) && JobOutput.isAt(Path.of(sources.get(0)))) {
      kind = Kind.JOB;
    }
    for (OptionSpec option : command.commandLine().getParseResult().matchedOptions()) {
      if (!applies(option.longestName(), kind)) {
        throw new WrongUsage(option.longestName() + " does not apply to " + kind.noun + ".");
      }
    }
    return switch (kind) {
      case FOLDER -> folder(terminal, data, remote);
      case ARCHIVE -> new Archives(sources.stream().map(Path::of).toList(), sites());
      case JOB -> new JobOutput(Path.of(sources.get(0)), sites());
      case SEEDS ->
          new Crawl(
              crawl.plan(
                  seeds(sources, terminal),
                  sources.get(0),
                  base(),
                  command.commandLine().getParseResult().hasMatchedOption("--replace"),
                  terminal),
              data == null ? null : CrawlFolder.create(data));
    };
  }

  private Source folder(Terminal terminal, @Nullable Path data, boolean remote) throws IOException {
    var reader = new FolderReader(Path.of(sources.get(0)), base(), followSymlinks, ignoreCase);
    if (data != null) {
      return new FolderSource(reader, remote ? null : CrawlFolder.create(data));
    }
    Optional<Path> cache = cache(terminal.environment());
    return cache.isPresent()
        ? CachedFolder.open(reader, cache.get().resolve("pages"))
        : new FolderSource(reader, null);
  }

  /** Where the launchers have it. */
  private static Optional<Path> cache(Map<String, String> environment) {
    BiFunction<String, String, Optional<Path>> under =
        (variable, below) ->
            Optional.ofNullable(environment.get(variable))
                .filter(value -> !value.isEmpty())
                .map(value -> Path.of(value, below));
    return under
        .apply("LSG_CACHE", "")
        .or(() -> under.apply("XDG_CACHE_HOME", "lsg"))
        .or(() -> under.apply("HOME", ".cache/lsg"));
  }

  private boolean applies(String option, Kind kind) {
    return switch (option) {
      case "--follow-symlinks", "--ignore-case" -> kind == Kind.FOLDER;
      case "--host" -> kind == Kind.ARCHIVE || kind == Kind.JOB;
      case "--base-url" -> kind == Kind.FOLDER || kind == Kind.SEEDS;
      default -> kind == Kind.SEEDS || own.findOption(option) == null;
    };
  }

  private static boolean isUrl(String source) {
    return source.matches("(?s)[A-Za-z][A-Za-z0-9+.-]+://.*");
  }

  public static Kind kindOf(String source) {
    if (isUrl(source)) {
      return Kind.SEEDS;
    }
    Path path = Path.of(source);
    if (!Files.exists(path)) {
      throw new Refusal(
          source.matches("[\\w-]+(\\.[\\w-]+)+(:\\d+)?(/.*)?|localhost.*")
                  && !ArchiveFile.isArchive(path)
              ? "%1$s does not exist. To crawl a site, write https://%1$s".formatted(source)
              : source + " does not exist.");
    }
    if (Files.isDirectory(path)) {
      return Kind.FOLDER;
    }
    return ArchiveFile.isArchive(path) ? Kind.ARCHIVE : Kind.SEEDS;
  }

  public static Seeds seeds(List<String> sources, Terminal terminal) throws IOException {
    List<Seeds> all = new ArrayList<>();
    for (String source : sources) {
      all.add(
          isUrl(source)
              ? new Seeds(
                  List.of(
                      url(
                          source,
                          "A URL to crawl must be valid, and start with http:// or https://.")),
                  List.of(),
                  false)
              : SeedFile.read(Path.of(source), terminal::say));
    }
    return all.stream().reduce(Seeds::plus).orElseThrow();
  }

  private @Nullable WebUrl base() {
    return baseUrl == null
        ? null
        : url(baseUrl, "--base-url must be a whole URL, such as https://example.org/.");
  }

  private @Nullable Set<String> sites() {
    return hosts == null
        ? null
        : hosts.stream()
            .map(
                host ->
                    url(
                            isUrl(host) ? host : "http://" + host,
                            "--host must be a host name, such as example.org.")
                        .site())
            .collect(Collectors.toSet());
  }

  private static WebUrl url(String text, String complaint) {
    return WebUrl.parse(text).orElseThrow(() -> new WrongUsage(complaint)).cleaned();
  }
}
