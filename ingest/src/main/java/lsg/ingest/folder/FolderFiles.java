package lsg.ingest.folder;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import lsg.ingest.url.WebUrl;
import lsg.model.page.PercentEncoding;

/** Finds one file of a folder without listing it. */
public final class FolderFiles {
  private FolderFiles() {}

  /** The file that a URL names exactly, if it really is inside the folder's real path. */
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
        .findFirst();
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
