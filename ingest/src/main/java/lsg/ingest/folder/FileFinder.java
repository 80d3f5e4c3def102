package lsg.ingest.folder;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import lsg.model.page.PercentEncoding;

/** Finds the file that a static web server, or {@code wget}, has for a path and query. */
final class FileFinder {

  private final FolderScan scan;
  private final Map<String, String> indexes = new HashMap<>();

  /** The keys of files and folders, by their composed form in lower case. */
  private final Map<String, String> inLowerCase = new HashMap<>();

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
    Stream.concat(scan.files().keySet().stream(), indexes.keySet().stream().sorted())
        .forEach(key -> inLowerCase.putIfAbsent(lowerCase(key), key));
  }

  /**
   * The key of the file, or of the unread entry that would hold it.
   *
   * @param path from the folder, as a URL spells it
   * @param query with its question mark, or empty
   */
  Optional<String> find(String path, String query) {
    return find(path, query, key -> key);
  }

  Optional<String> findInAnyCase(String path, String query) {
    return find(path, query, key -> inLowerCase.getOrDefault(lowerCase(key), key));
  }

  private Optional<String> find(String path, String query, UnaryOperator<String> respell) {
    String key = PercentEncoding.normalise(path);
    boolean folder = key.isEmpty() || key.endsWith("/");
    Function<String, Optional<String>> page =
        name -> file(respell.apply(name)).or(() -> file(respell.apply(name + ".html")));
    if (query.isEmpty() && scan.files().containsKey(key)) {
      return Optional.of(key);
    }
    return FileNames.withQuery(key, query).stream()
        .flatMap(name -> page.apply(name).stream())
        .findFirst()
        .or(
            () ->
                folder
                    ? Optional.empty()
                    : page.apply(key).or(() -> page.apply(FileNames.forWindows(key))))
        .or(() -> index(respell.apply(folder ? FileNames.folder(key) : key)));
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

  private static String lowerCase(String key) {
    return (key.contains("%") ? compose(key) : key).toLowerCase(Locale.ROOT);
  }

  /** A name that is not UTF-8 stands for itself. */
  private static String compose(String key) {
    String name = PercentEncoding.decode(key);
    return name.contains("\ufffd") ? key : Normalizer.normalize(name, Normalizer.Form.NFC);
  }
}
