package lsg.app.preview;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import lsg.Refusal;
import lsg.ingest.archive.Archives;
import lsg.ingest.archive.JobOutput;
import lsg.ingest.capture.Response;
import lsg.ingest.fetch.Network;
import lsg.ingest.url.WebUrl;

/** Where a site was read from. Safe for many threads. */
sealed interface Origin extends Closeable permits FolderOrigin, ArchiveOrigin, LiveOrigin {
  /** What the source has at a URL of its own site. Redirects are not followed. */
  Optional<Response> read(WebUrl url) throws IOException;

  /** Opens what a site's {@code source} property names. */
  static Origin of(String source, WebUrl base, Network network) throws IOException {
    if (source.matches("https?://.*")) {
      return new LiveOrigin(base, network);
    }
    if (JobOutput.isAt(Path.of(source))) {
      throw new Refusal(
          "The site was imported from a Spark job's output, which keeps no HTML. To see its pages, import it from the archives.");
    }
    if (Files.isDirectory(Path.of(source))) {
      return new FolderOrigin(Path.of(source).toRealPath(), base);
    }
    List<Path> files = Archives.filesOf(source);
    for (Path file : files) {
      if (!Files.isRegularFile(file)) {
        throw new Refusal("The site was imported from " + file + ", which is no longer there.");
      }
    }
    return new ArchiveOrigin(files, base);
  }
}
