package lsg.ingest.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lsg.ingest.source.Problems;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;

/**
 * The folder that holds the site. wget and HTTrack put each host into a folder named for it.
 *
 * @param otherHosts the hosts that were mirrored beside it, by the names of their folders
 */
record SiteRoot(Path path, Map<String, WebUrl> otherHosts) {
  /** Before a port, wget writes "+" on Windows and HTTrack "_". */
  private static final Pattern HOST_NAME =
      Pattern.compile(
          "(?i)((?:[a-z0-9-]+\\.)+(?:[a-z]{2,}|xn--[a-z0-9-]+)|localhost|\\d+(?:\\.\\d+){3})(?:[:+_](\\d+))?");

  private static final List<String> HTTRACK = List.of("hts-cache", "hts-log.txt");

  /** In a mirror, the host that is wanted, else the one with most pages. */
  static SiteRoot of(Path folder, @Nullable WebUrl wanted) throws IOException {
    List<Path> entries;
    try (Stream<Path> listing = Files.list(folder)) {
      entries = listing.filter(entry -> !nameOf(entry).startsWith(".")).sorted().toList();
    }
    boolean httrack = entries.stream().anyMatch(entry -> HTTRACK.contains(nameOf(entry)));
    Map<String, WebUrl> hosts = new HashMap<>();
    for (Path entry : entries) {
      boolean isFolder = Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS);
      Optional<WebUrl> host = hostOf(nameOf(entry)).filter(url -> isFolder);
      if (host.isEmpty() && !httrack && (isFolder || FileNames.isHtml(nameOf(entry)))) {
        return new SiteRoot(folder, Map.of());
      }
      host.ifPresent(url -> hosts.put(nameOf(entry), url));
    }
    List<Path> sites =
        entries.stream()
            .filter(entry -> hosts.containsKey(nameOf(entry)))
            .filter(
                entry ->
                    wanted == null
                        || httrack
                        || wanted.site().equals(hostOf(nameOf(entry)).orElseThrow().site()))
            .toList();
    Map<Path, Long> sizes = new HashMap<>();
    sites.forEach(site -> sizes.put(site, sites.size() == 1 ? 0 : pagesIn(site)));
    Optional<Path> chosen =
        sites.stream()
            .max(
                Comparator.comparing(
                        (Path site) ->
                            wanted != null
                                && wanted.site().equals(hostOf(nameOf(site)).orElseThrow().site()))
                    .thenComparing(sizes::get));
    chosen.ifPresent(site -> hosts.remove(nameOf(site)));
    return chosen.map(site -> new SiteRoot(site, hosts)).orElse(new SiteRoot(folder, Map.of()));
  }

  /** The host that a folder of this name stands for. */
  static Optional<WebUrl> hostOf(String name) {
    Matcher parts = HOST_NAME.matcher(name);
    return parts.matches()
        ? WebUrl.parse(
            "http://" + parts.group(1) + (parts.group(2) == null ? "" : ":" + parts.group(2)))
        : Optional.empty();
  }

  static String nameOf(Path path) {
    return Objects.toString(path.getFileName(), "site");
  }

  private static long pagesIn(Path site) {
    return new FolderScan(site, false, new Problems())
        .files().keySet().stream()
            .filter(key -> FileNames.isHtml(key) || FileNames.mayBeHtml(key))
            .count();
  }
}
