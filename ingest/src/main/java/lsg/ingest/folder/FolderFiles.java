package lsg.ingest.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import lsg.ingest.html.Content;
import lsg.ingest.url.WebUrl;
import lsg.model.page.PercentEncoding;

/** Finds one file of a folder without reading the whole. */
public final class FolderFiles {
  private FolderFiles() {}

  /**
   * The file that a URL names exactly, or that a browser saved from it, if it really is inside the
   * folder's real path.
   */
  public static Optional<Path> at(Path root, WebUrl base, WebUrl url) {
    String basePath = PercentEncoding.normalise(base.path());
    String path = PercentEncoding.normalise(url.path());
    if (!path.startsWith(basePath)) {
      return Optional.empty();
    }
    String key = path.substring(basePath.length());
    return Stream.concat(
            FileNames.withQuery(key, url.query()).stream()
                .flatMap(name -> Stream.of(name, name + ".css")),
            Stream.of(key))
        .flatMap(name -> real(root, name).stream())
        .filter(file -> file.startsWith(root) && Files.isRegularFile(file))
        .findFirst()
        .or(
            () ->
                FileNames.isHtml(key) || FileNames.mayBeHtml(key)
                    ? savedFrom(root, url)
                    : Optional.empty());
  }

  private static Optional<Path> savedFrom(Path root, WebUrl url) {
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(root, "*.{htm,html}")) {
      for (Path file : listing) {
        if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
          try (InputStream in = Files.newInputStream(file)) {
            if (SavedPages.urlIn(new String(in.readNBytes(Content.SAMPLE), UTF_8))
                .equals(Optional.of(url))) {
              return Optional.of(file);
            }
          }
        }
      }
      return Optional.empty();
    } catch (IOException | DirectoryIteratorException e) {
      return Optional.empty();
    }
  }

  private static Optional<Path> real(Path root, String key) {
    try {
      String escaped = key.replace("[", "%5B").replace("]", "%5D");
      return Optional.of(Path.of(URI.create(root.toUri() + escaped)).toRealPath());
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }
}
