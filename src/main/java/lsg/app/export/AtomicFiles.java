package lsg.app.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import lsg.Refusal;

/**
 * Files being written. They take their real names only when all are complete. One that replaces
 * another keeps its permissions and owner, and the symlinks that lead to it.
 */
public final class AtomicFiles implements Closeable {
  private static final int START_BYTES = 1024;

  private record Draft(Path path, Path target) {}

  private final Map<Path, Draft> drafts = new LinkedHashMap<>();

  /** Opens a file that the user has named. */
  public Writer open(Path file) throws IOException {
    return Files.newBufferedWriter(draft(file, file));
  }

  /** The same for one that is no text. */
  OutputStream openBinary(Path file) throws IOException {
    return new BufferedOutputStream(Files.newOutputStream(draft(file, file)));
  }

  /**
   * Opens a file that the user has not named, beside one that they have, and no more widely
   * readable.
   *
   * @param isOwn tells from the start of a file whether lsg wrote it, and may replace it
   */
  Writer openBeside(Path file, String addition, Predicate<String> isOwn) throws IOException {
    Path beside = beside(file, addition);
    if (!Files.isRegularFile(beside)) {
      return Files.newBufferedWriter(draft(beside, file));
    }
    try (InputStream in = Files.newInputStream(beside)) {
      if (!isOwn.test(new String(in.readNBytes(START_BYTES), UTF_8))) {
        throw new Refusal(
            "This export also writes %s, but that file holds something else. Nothing was written. Move it, or choose another name than %s."
                .formatted(beside, file));
      }
    }
    return open(beside);
  }

  /**
   * The draft has the attributes of {@code model}, if that exists, before anything is written to
   * it.
   */
  private Path draft(Path file, Path model) throws IOException {
    boolean exists = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    if (exists ? !Files.isRegularFile(file) : !Files.isDirectory(folderOf(file))) {
      throw new Refusal(
          "Cannot write " + file + ": it must be a plain file in a folder that exists.");
    }
    Path target = exists ? file.toRealPath() : file;
    if (!Files.isWritable(folderOf(target)) || (exists && !Files.isWritable(target))) {
      throw new Refusal("Cannot write " + file + ": it or its folder is read-only.");
    }
    Path draft = folderOf(target).resolve("lsg-" + UUID.randomUUID() + ".draft");
    draft.toFile().deleteOnExit(); // Also on Ctrl-C.
    drafts.put(file, new Draft(draft, target));
    if (Files.exists(model)) {
      Files.copy(model, draft, StandardCopyOption.COPY_ATTRIBUTES);
    }
    return draft;
  }

  private static Path folderOf(Path file) {
    return requireNonNull(file.toAbsolutePath().getParent());
  }

  /** A file beside another, with something added before its ending. */
  static Path beside(Path file, String addition) {
    return file.resolveSibling(
        file.getFileName().toString().replaceFirst("(\\.[^.]*)?$", addition + "$1"));
  }

  /** Puts the files in place and lists them. */
  public List<Path> publish() throws IOException {
    for (Draft draft : drafts.values()) {
      Files.move(draft.path(), draft.target(), StandardCopyOption.ATOMIC_MOVE);
    }
    return List.copyOf(drafts.keySet());
  }

  @Override
  public void close() throws IOException {
    for (Draft draft : drafts.values()) {
      Files.deleteIfExists(draft.path());
    }
  }
}
