package lsg.ingest.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.UUID;

/** The spools that imports keep for the next one, until their site is dropped. */
public final class KeptFiles {
  private static final String SOURCE = ".source";

  private KeptFiles() {}

  /** The file in a folder for what a key names. */
  public static Path named(Path folder, String key, String ending) {
    return folder.resolve(UUID.nameUUIDFromBytes(key.getBytes(UTF_8)) + ending);
  }

  /** Opens a file for this command alone. Empty if another one has it. */
  public static Optional<Spool> tryOpen(Path file) throws IOException {
    FileChannel channel =
        FileChannel.open(
            file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    restrict(file);
    try {
      if (channel.tryLock() != null) {
        return Optional.of(new Spool(channel));
      }
    } catch (OverlappingFileLockException e) {
      // The other command runs in this process.
    }
    channel.close();
    return Optional.empty();
  }

  /** Lets only its owner read a file or a folder, where the file system can. */
  public static void restrict(Path path) throws IOException {
    var view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
    if (view != null) {
      view.setPermissions(
          PosixFilePermissions.fromString(Files.isDirectory(path) ? "rwx------" : "rw-------"));
    }
  }

  /** Notes beside a file which source its site records. */
  public static void tie(Path file, String source) throws IOException {
    Files.writeString(file.resolveSibling(file.getFileName() + SOURCE), source);
  }

  /** Deletes the files of the sites that came from a source. */
  public static void forget(Path folder, String source) throws IOException {
    if (!Files.isDirectory(folder)) {
      return;
    }
    try (var notes = Files.newDirectoryStream(folder, "*" + SOURCE)) {
      for (Path note : notes) {
        if (Files.readString(note).equals(source)) {
          Files.deleteIfExists(
              note.resolveSibling(note.getFileName().toString().replace(SOURCE, "")));
          Files.delete(note);
        }
      }
    }
  }
}
