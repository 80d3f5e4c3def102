package lsg.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import lsg.server.DataFolder;
import picocli.CommandLine.Model.CommandSpec;

/** Where crawls keep their journals: in the data folder, also when the store is on a server. */
final class CrawlFolder {
  private CrawlFolder() {}

  /** Only the user can read it, as it holds the link texts of sites behind a login. */
  static Path create(CommandSpec command, Terminal terminal) throws IOException {
    Path data = command.findOption("--data").getValue();
    if (data == null) {
      String variable = terminal.environment().getOrDefault("LSG_DATA", "");
      data =
          variable.isEmpty()
              ? DataFolder.defaultLocation(terminal.environment())
              : Path.of(variable);
    }
    Path folder = Files.createDirectories(Files.createDirectories(data).resolve("lsg-crawls"));
    var view = Files.getFileAttributeView(folder, PosixFileAttributeView.class);
    if (view != null) {
      view.setPermissions(PosixFilePermissions.fromString("rwx------"));
    }
    return folder;
  }
}
