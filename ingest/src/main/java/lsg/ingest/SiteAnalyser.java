package lsg.ingest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import lsg.Refusal;
import lsg.analysis.AnalysedSite;
import lsg.analysis.LoadedSite;
import lsg.analysis.Settings;
import lsg.graph.Checkpoint;
import lsg.ingest.archive.Archives;
import lsg.ingest.crawl.Crawl;
import lsg.ingest.fetch.Network;
import lsg.ingest.folder.FolderReader;
import lsg.ingest.folder.FolderSource;
import lsg.ingest.source.Progress;
import lsg.ingest.source.ReadingSummary;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.SnapshotInput;
import lsg.ingest.source.Source;
import lsg.ingest.url.WebUrl;
import lsg.model.site.SiteInput;
import org.jspecify.annotations.Nullable;

/**
 * Reads sites and analyses them in memory, with no database. It is what {@code lsg check} runs.
 *
 * <pre>{@code
 * var analyser = new SiteAnalyser(ForkJoinPool.commonPool());
 * AnalysedSite site = analyser.folder(Path.of("public"), "https://example.org/");
 * site.subsites().forEach(subsite -> System.out.println(subsite.name()));
 * }</pre>
 *
 * <p>Input that cannot be used throws a {@link lsg.Refusal}, whose message names the cause. An
 * analyser is immutable, and threads may share one.
 *
 * @param executor helps the calling thread to resolve links and cut pages into blocks
 * @param settings those of the analysis; the home page may be named by its URL or its path
 * @param notes takes messages for the user, such as what was skipped
 */
public record SiteAnalyser(Executor executor, Settings settings, Consumer<String> notes) {
  /** With the default settings, and no messages. */
  public SiteAnalyser(Executor executor) {
    this(executor, Settings.DEFAULTS, note -> {});
  }

  /** The site in a folder. If {@code baseUrl} is null, where it is served is inferred. */
  public AnalysedSite folder(Path folder, @Nullable String baseUrl) throws IOException {
    WebUrl base = baseUrl == null ? null : url(baseUrl);
    return analyse(new FolderSource(new FolderReader(folder, base, false), null, executor)).get(0);
  }

  /** A site for each host that has pages in some WARC, ARC and WACZ files. */
  public List<AnalysedSite> archives(List<Path> files) throws IOException {
    return analyse(new Archives(files, null));
  }

  /**
   * A live site, crawled politely from a URL, within the limits that {@code lsg check} has by
   * default.
   */
  public AnalysedSite crawl(String startUrl) throws IOException {
    return analyse(Crawl.from(url(startUrl), new Network(System.getenv()))).get(0);
  }

  /** The sites of any source, which is then closed. */
  public List<AnalysedSite> analyse(Source source) throws IOException {
    try (source) {
      Deque<Snapshot> left = new ArrayDeque<>(source.read(Progress.SILENT, notes));
      List<AnalysedSite> sites = new ArrayList<>();
      while (!left.isEmpty()) {
        sites.add(analyse(left.element().name(), left::remove));
      }
      return sites;
    }
  }

  /** One site of a source that is still open. */
  public AnalysedSite analyse(String name, Snapshot snapshot) {
    return analyse(name, () -> snapshot);
  }

  /**
   * The same for a caller that keeps no hold on the snapshot once it is taken. Each stage then
   * frees the room of the one before.
   */
  public AnalysedSite analyse(String name, Supplier<Snapshot> taken) {
    Stage<LoadedSite> loaded = load(resolve(taken.get()));
    return AnalysedSite.of(name, loaded.site(), loaded.settings(), executor);
  }

  /** A site on its way to the analysis, with the settings that name its home page. */
  private record Stage<T>(T site, Settings settings) {}

  private Stage<SiteInput> resolve(Snapshot snapshot) {
    String home = snapshot.home(settings.home()).orElse(null);
    SiteInput input = SnapshotInput.of(snapshot, executor);
    ReadingSummary.tell(snapshot, snapshot.coverage().limits(), home, notes);
    return new Stage<>(input, settings.withHome(home));
  }

  private Stage<LoadedSite> load(Stage<SiteInput> input) {
    return new Stage<>(
        LoadedSite.of(input.site(), settings.blockRule(), executor, Checkpoint.NEVER_STOP),
        input.settings());
  }

  private static WebUrl url(String text) {
    return WebUrl.parse(text)
        .orElseThrow(() -> new Refusal(text + " is not a whole http or https URL."))
        .cleaned();
  }
}
