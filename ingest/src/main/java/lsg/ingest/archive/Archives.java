package lsg.ingest.archive;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lsg.Refusal;
import lsg.ingest.capture.Capture;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Problems;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Sample;
import lsg.ingest.source.Sampler;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Source;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;

/** Reads archives as one collection, in which each host with pages is a site. */
public final class Archives implements Source, Sampler {
  private static final String SEPARATOR = ", ";

  private final List<Path> files;
  private final @Nullable Set<String> chosen;
  private final Spool spool = new Spool();

  /** If {@code chosen} is not null, the other hosts are left out. */
  public Archives(List<Path> files, @Nullable Set<String> chosen) throws IOException {
    this.files = files;
    this.chosen = chosen;
  }

  /** The files that a snapshot's source names. Each has an absolute path. */
  public static List<Path> filesOf(String source) {
    return Pattern.compile(SEPARATOR + "(?=/|\\\\|[A-Za-z]:\\\\)")
        .splitAsStream(source)
        .map(Path::of)
        .toList();
  }

  @Override
  public List<Snapshot> read(Progress progress, Consumer<String> notes) throws IOException {
    List<Damage.Outcome> outcomes = new ArrayList<>();
    List<Recording> recordings = recordings(progress, notes, outcomes);
    Damage damage = Damage.of(outcomes);
    Map<String, List<Recording>> ofHosts =
        recordings.stream().collect(Collectors.groupingBy(each -> each.url().site()));
    Map<String, Map<WebUrl, Capture>> hosts = new TreeMap<>();
    captures(recordings, notes, damage)
        .forEach(
            (url, capture) ->
                hosts.computeIfAbsent(url.site(), site -> new LinkedHashMap<>()).put(url, capture));
    hosts.values().removeIf(captures -> !ArchivedSite.hasPages(captures));
    String source = source();
    List<Snapshot> snapshots = new ArrayList<>();
    for (String host : chosen == null ? hosts.keySet() : new TreeSet<>(chosen)) {
      Map<WebUrl, Capture> captures = hosts.get(host);
      if (captures == null) {
        throw Refusal.unknown("host", host, hosts.keySet());
      }
      ArchivedSite.snapshot(captures, requireNonNull(ofHosts.get(host)), spool, source, damage)
          .ifPresent(snapshots::add);
    }
    // A site that is partial says why itself.
    Set<String> untold = new LinkedHashSet<>(damage.causes());
    snapshots.forEach(site -> site.coverage().limits().forEach(untold::remove));
    untold.forEach(line -> notes.accept(line + "."));
    return snapshots;
  }

  @Override
  public Sample sample(Progress progress, Consumer<String> notes) throws IOException {
    List<Damage.Outcome> outcomes = new ArrayList<>();
    List<Recording> recordings = recordings(progress, notes, outcomes);
    Damage damage = Damage.of(outcomes);
    Map<WebUrl, Long> pages = new LinkedHashMap<>();
    var problems = new Problems();
    captures(recordings, notes, damage)
        .forEach(
            (url, capture) -> {
              if (capture instanceof Capture.Unread unread) {
                problems.add(unread.problem(), url.toString());
              } else if (url.toString().length() > WebUrl.MAX_LENGTH) {
                problems.add(Problem.LONG_URL, url.toString());
              } else if (capture instanceof Capture.Html page) {
                pages.put(url, page.position());
              }
            });
    damage.causes().forEach(line -> notes.accept(line + "."));
    return new Sample(source(), spool, pages, problems);
  }

  /** Reads the files, and adds the outcome of each. */
  private List<Recording> recordings(
      Progress progress, Consumer<String> notes, List<Damage.Outcome> outcomes) throws IOException {
    long bytes = 0;
    for (Path file : files) {
      bytes += Files.size(file);
    }
    ExecutorService parsers = parsers();
    try (Progress.Task task = progress.start("Reading", bytes)) {
      var reader = new RecordReader(spool, parsers, 0);
      for (Path file : files) {
        outcomes.add(reader.endFile(new ArchiveFile(reader, task).read(file), notes));
      }
      return reader.recordings();
    } finally {
      parsers.shutdown();
    }
  }

  /** The latest capture of each URL, of which at least one is a page. */
  private Map<WebUrl, Capture> captures(
      List<Recording> recordings, Consumer<String> notes, Damage damage) throws IOException {
    Map<WebUrl, Capture> captures = LatestCaptures.of(recordings, spool);
    if (!ArchivedSite.hasPages(captures)) {
      damage.causes().forEach(line -> notes.accept(line + "."));
      throw new Refusal(
          "There are no HTML pages to read in "
              + (files.size() == 1 ? files.get(0) : "these archives")
              + ".");
    }
    return captures;
  }

  /** A thread for each core. When they fall behind, the reading thread helps. */
  private static ExecutorService parsers() {
    int cores = Runtime.getRuntime().availableProcessors();
    return new ThreadPoolExecutor(
        cores,
        cores,
        0,
        TimeUnit.SECONDS,
        new ArrayBlockingQueue<>(2 * cores),
        new ThreadPoolExecutor.CallerRunsPolicy());
  }

  private String source() throws IOException {
    Set<String> names = new TreeSet<>();
    for (Path file : files) {
      names.add(file.toRealPath().toString());
    }
    return String.join(SEPARATOR, names);
  }

  @Override
  public void close() throws IOException {
    spool.close();
  }
}
