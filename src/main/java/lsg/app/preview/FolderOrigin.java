package lsg.app.preview;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import lsg.ingest.capture.Response;
import lsg.ingest.folder.FolderFiles;
import lsg.ingest.html.PageReader;
import lsg.ingest.url.WebUrl;
import org.eclipse.jetty.http.MimeTypes;

/** A folder. Nothing outside it is read, wherever a path or a symlink leads. */
record FolderOrigin(Path root, WebUrl base) implements Origin {
  @Override
  public Optional<Response> read(WebUrl url) throws IOException {
    Optional<Path> file = FolderFiles.at(root, base, url);
    if (file.isEmpty()) {
      return Optional.empty();
    }
    // Mirrors keep the query in the name, as in "style.css?v=2".
    String type = MimeTypes.DEFAULTS.getMimeByExtension(url.path());
    try (InputStream in = Files.newInputStream(file.get())) {
      return Optional.of(
          Response.ofType(Objects.toString(type, ""), in.readNBytes(PageReader.MAX_BYTES + 1)));
    }
  }

  @Override
  public void close() {}
}
