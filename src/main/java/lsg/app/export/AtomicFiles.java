package lsg.app.export;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import lsg.Refusal;

/** Files being written. They take their real names only when all are complete. */
public final class AtomicFiles implements Closeable {
  private final Map<Path, Path> drafts = new LinkedHashMap<>();

  public Writer open(Path file) throws IOException {
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder) || (Files.exists(file) && !Files.isRegularFile(file))) {
      throw new Refusal(
          "Cannot write " + file + ": it must be a plain file in a folder that exists.");
    }
    Path draft = folder.resolve("." + UUID.randomUUID() + ".draft");
    drafts.put(file, draft);
    return Files.newBufferedWriter(draft, StandardOpenOption.CREATE_NEW);
  }

  /** Gives a file that has been written another name. */
  void rename(Path file, Path newName) {
    drafts.put(newName, requireNonNull(drafts.remove(file)));
  }

  /** A file beside another, with something added before its ending. */
  static Path beside(Path file, String addition) {
    return file.resolveSibling(
        file.getFileName().toString().replaceFirst("(\\.[^.]*)?$", addition + "$1"));
  }

  /** Puts the files in place and lists them. */
  public List<Path> publish() throws IOException {
    for (Map.Entry<Path, Path> draft : drafts.entrySet()) {
      Files.move(draft.getValue(), draft.getKey(), StandardCopyOption.ATOMIC_MOVE);
    }
    return List.copyOf(drafts.keySet());
  }

  @Override
  public void close() throws IOException {
    for (Path draft : drafts.values()) {
      Files.deleteIfExists(draft);
    }
  }
}
