package lsg.ingest.archive;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.ingest.capture.Capture;
import lsg.ingest.capture.CapturedSite;
import lsg.ingest.capture.Soft404s;
import lsg.ingest.source.Coverage;
import lsg.ingest.source.Problems;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;

/** Makes a site of the latest captures of one host. */
final class ArchivedSite {
  private ArchivedSite() {}

  static boolean hasPages(Map<WebUrl, Capture> captures) {
    return pages(captures).findAny().isPresent();
  }

  /** Empty if none of the captures is a real page. The recordings are all those of the host. */
  static Optional<Snapshot> snapshot(
      Map<WebUrl, Capture> captures,
      List<Recording> recordings,
      Spool spool,
      String source,
      Damage damage)
      throws IOException {
    if (!hasPages(captures)) {
      return Optional.empty();
    }
    CapturedSite site = site(captures, spool);
    Soft404s.mark(site);
    var coverage =
        new Coverage(
            damage.near(recordings.stream().map(Recording::file).collect(Collectors.toSet())),
            site.urls(Capture::isMissed),
            Set.of(),
            null,
            recordings.stream().map(Recording::date).max(Comparator.naturalOrder()).orElseThrow(),
            !damage.gaps().isEmpty());
    return Optional.of(site.snapshot(source, coverage, new Problems()))
        .filter(snapshot -> !snapshot.pages().isEmpty());
  }

  /** The base is the folder that holds every page, and home is its index or else the first page. */
  private static CapturedSite site(Map<WebUrl, Capture> captures, Spool spool) {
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
}
