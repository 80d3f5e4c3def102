package lsg.ingest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import lsg.Refusal;
import lsg.analysis.AnalysedSite;
import lsg.analysis.Settings;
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
      return source.read(Progress.SILENT, notes).stream()
          .map(snapshot -> analyse(snapshot.name(), snapshot))
          .toList();
    }
  }

  /** One site of a source that is still open. */
  public AnalysedSite analyse(String name, Snapshot snapshot) {
    String home = snapshot.home(settings.home()).orElse(null);
    SiteInput input = SnapshotInput.of(snapshot, executor);
    ReadingSummary.tell(snapshot, snapshot.coverage().limits(), home, notes);
    return AnalysedSite.of(name, input, settings.withHome(home), executor);
  }

  private static WebUrl url(String text) {
    return WebUrl.parse(text)
        .orElseThrow(() -> new Refusal(text + " is not a whole http or https URL."))
        .cleaned();
  }
}
