package lsg.app.output;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import lsg.model.page.PercentEncoding;
import org.jspecify.annotations.Nullable;

/**
 * Finds the file of a page that was read from a folder.
 *
 * @param source where the site was read from, which need not be a folder
 */
public record SourceFiles(String source, String baseUrl) {
  public static final SourceFiles NONE = new SourceFiles("", "");

  /** The URL of the first page that a finding affects, if it has one. */
  public static @Nullable Object firstPage(Row finding) {
    return finding.get(finding.get("example") == null ? "url" : "example");
  }

  /** The file of a finding's first page, from the working folder if it lies in that. */
  Optional<String> of(Row finding) {

    if (source.isEmpty()
        || !(firstPage(finding) instanceof String url)
        || !url.startsWith(baseUrl)) {
      return Optional.empty();
    }
    try {
      Path file =
          Path.of(
              source,
              PercentEncoding.decode(url.substring(baseUrl.length()).replaceFirst("#.*", "")));
      Path here = Path.of("").toAbsolutePath();
      return Optional.of(file)
          .filter(Files::isRegularFile)
          .map(
              found ->
                  (found.startsWith(here) ? here.relativize(found) : found)
                      .toString()
                      .replace(File.separatorChar, '/'));
    } catch (IllegalArgumentException noFileName) {
      return Optional.empty();
    }
  }
}
