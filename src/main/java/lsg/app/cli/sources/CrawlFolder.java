package lsg.app.cli.sources;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lsg.app.server.DataFolder;
import lsg.ingest.source.KeptFiles;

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
    DataFolder.requireOwn(data);
    Path folder = Files.createDirectories(in(Files.createDirectories(data)));
    KeptFiles.restrict(folder);
    return folder;
  }
}
