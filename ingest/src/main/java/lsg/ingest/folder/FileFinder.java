package lsg.ingest.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lsg.model.page.PercentEncoding;

/** Finds the file that a static web server, or {@code wget}, has for a path and query. */
final class FileFinder {

  private final FolderScan scan;
  private final Map<String, String> indexes = new HashMap<>();

  /** Keys by their composed Unicode form; macOS stores names decomposed. */
  private final Map<String, String> composed = new HashMap<>();

  FileFinder(FolderScan scan) {
    this.scan = scan;
    Stream.of(scan.files().keySet(), scan.aliases().keySet(), scan.unread())
        .flatMap(Set::stream)
        .filter(key -> FileNames.indexRank(key) >= 0)
        .sorted(
            Comparator.comparingInt(FileNames::indexRank).thenComparing(Comparator.reverseOrder()))
        .forEach(key -> indexes.putIfAbsent(FileNames.folder(key), key));
    scan.files().keySet().stream()
        .filter(key -> key.contains("%"))
        .forEach(key -> composed.putIfAbsent(compose(key), key));
  }

  /**
   * The key of the file, or of the unread entry that would hold it.
   *
   * @param path from the folder, as a URL spells it
   * @param query with its question mark, or empty
   */
  Optional<String> find(String path, String query) {
    String key = PercentEncoding.normalise(path);
    boolean folder = key.isEmpty() || key.endsWith("/");
    return FileNames.withQuery(key, query).stream()
        .flatMap(name -> page(name).stream())
        .findFirst()
        .or(() -> folder ? index(key) : page(key).or(() -> index(key)));
  }

  private Optional<String> page(String key) {
    return file(key).or(() -> file(key + ".html"));
  }

  private Optional<String> index(String folder) {
    String real = followAliases(folder);
    return file(indexes.getOrDefault(real, real));
  }

  private Optional<String> file(String key) {
    String real = followAliases(key);
    if (scan.files().containsKey(real) || scan.unread().contains(real)) {
      return Optional.of(real);
    }
    return real.contains("%") ? Optional.ofNullable(composed.get(compose(real))) : Optional.empty();
  }

  private String followAliases(String key) {
    String real = "";
    for (String name : key.split("/", -1)) {
      real = FolderScan.join(real, name);
      real = scan.aliases().getOrDefault(real, real);
      if (scan.unread().contains(real)) {
        break;
      }
    }
    return real;
  }

  /** A name that is not UTF-8 stands for itself. */
  private static String compose(String key) {
    String name = URLDecoder.decode(key.replace("+", "%2B"), UTF_8);
    return name.contains("\ufffd") ? key : Normalizer.normalize(name, Normalizer.Form.NFC);
  }
}
