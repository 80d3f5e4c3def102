package lsg.app.cli.sources;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;

/**
 * Where imports keep their spools: in the data folder, for a crawl also when the store is on a
 * server.
 */
public final class CrawlFolder {
  private CrawlFolder() {}

  public static Path in(Path data) {
    return data.resolve("lsg-crawls");
  }

  /** Only the user can read it, as it holds the link texts of sites behind a login. */
  public static Path create(Path data) throws IOException {
    Path folder = Files.createDirectories(in(Files.createDirectories(data)));
    var view = Files.getFileAttributeView(folder, PosixFileAttributeView.class);
    if (view != null) {
      view.setPermissions(PosixFilePermissions.fromString("rwx------"));
    }
    return folder;
  }
}
