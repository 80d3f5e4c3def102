package lsg.ingest.archive;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.ingest.capture.Capture;
import lsg.ingest.capture.CapturedSite;
import lsg.ingest.capture.Soft404s;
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
  private final @Nullable String host;
  private final Spool spool = new Spool();

  /** If {@code host} is not null, the other hosts are left out. */
  public Archives(List<Path> files, @Nullable String host) throws IOException {
    this.files = files;
    this.host = host;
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
    List<String> damage = new ArrayList<>();
    Map<String, Map<WebUrl, Capture>> hosts = new TreeMap<>();
    captures(progress, notes, damage)
        .forEach(
            (url, capture) ->
                hosts.computeIfAbsent(url.site(), site -> new LinkedHashMap<>()).put(url, capture));
    hosts.values().removeIf(captures -> pages(captures).findAny().isEmpty());
    if (host != null && !hosts.containsKey(host)) {
      throw Refusal.unknown("host", host, hosts.keySet());
    }
    List<Snapshot> snapshots = new ArrayList<>();
    for (Map<WebUrl, Capture> captures : host == null ? hosts.values() : List.of(hosts.get(host))) {
      CapturedSite site = site(captures);
      Soft404s.mark(site);
      Snapshot snapshot = site.snapshot(source(), damage);
      if (!snapshot.pages().isEmpty()) {
        snapshots.add(snapshot);
      }
    }
    return snapshots;
  }

  @Override
  public Sample sample(Progress progress, Consumer<String> notes) throws IOException {
    List<String> damage = new ArrayList<>();
    Map<WebUrl, Long> pages = new LinkedHashMap<>();
    var problems = new Problems();
    captures(progress, notes, damage)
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
    damage.forEach(line -> notes.accept(line + "."));
    return new Sample(source(), spool, pages, problems);
  }

  /** The latest capture of each URL, of which at least one is a page. Adds to {@code damage}. */
  private Map<WebUrl, Capture> captures(
      Progress progress, Consumer<String> notes, List<String> damage) throws IOException {
    long bytes = 0;
    for (Path file : files) {
      bytes += Files.size(file);
    }
    Map<WebUrl, Capture> captures;
    try (Progress.Task task = progress.start("Reading", bytes);
        var reader = new RecordReader(spool)) {
      for (Path file : files) {
        new ArchiveFile(file, reader, task).read().ifPresent(damage::add);
        reader.endFile(notes);
      }
      captures = LatestCaptures.of(reader.recordings(), spool);
    }
    if (pages(captures).findAny().isEmpty()) {
      damage.forEach(line -> notes.accept(line + "."));
      throw new Refusal(
          "There are no HTML pages to read in "
              + (files.size() == 1 ? files.get(0) : "these archives")
              + ".");
    }
    return captures;
  }

  private String source() throws IOException {
    Set<String> names = new TreeSet<>();
    for (Path file : files) {
      names.add(file.toRealPath().toString());
    }
    return String.join(SEPARATOR, names);
  }

  /** The base is the folder that holds every page, and home is its index or else the first page. */
  private CapturedSite site(Map<WebUrl, Capture> captures) {
    List<WebUrl> pages = pages(captures).toList();
    String origin =
        pages.stream()
            .collect(Collectors.groupingBy(WebUrl::origin, TreeMap::new, Collectors.counting()))
            .descendingMap()
            .entrySet()
            .stream()
            .max(Comparator.comparing(Map.Entry::getValue))
            .orElseThrow()
            .getKey();
    WebUrl first =
        pages.stream().filter(url -> url.origin().equals(origin)).findFirst().orElseThrow();
    WebUrl base = pages.stream().reduce(first, WebUrl::commonFolder);
    WebUrl start =
        Stream.of(base, base.withPath(base.path() + "index.html"))
            .filter(
                url ->
                    captures.get(url) instanceof Capture.Html
                        || captures.get(url) instanceof Capture.Redirect)
            .findFirst()
            .orElse(first);
    return new CapturedSite(base, start, url -> url.site().equals(base.site()), captures, spool);
  }

  private static Stream<WebUrl> pages(Map<WebUrl, Capture> captures) {
    return captures.keySet().stream()
        .filter(url -> captures.get(url) instanceof Capture.Html && !Soft404s.isProbe(url));
  }

  @Override
  public void close() throws IOException {
    spool.close();
  }
}
