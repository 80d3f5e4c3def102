package lsg.ingest.folder;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lsg.ingest.source.KeptFiles;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Source;
import lsg.ingest.source.Spool;

/**
 * A large folder whose pages are kept in a cache, so that a later reading parses only the files
 * that have changed.
 */
public final class CachedFolder implements Source {
  private static final int MIN_PAGES = 1000;
  private static final int MAX_FOLDERS = 4;
  private static final long MAX_BYTES = 1L << 30;
  private static final String ENDING = ".pages";

  private final FolderReader reader;
  private final Spool spool;

  private CachedFolder(FolderReader reader, Spool spool) {
    this.reader = reader;
    this.spool = spool;
  }

  /** A plain source if the folder is small, or the cache cannot be used now. */
  public static Source open(FolderReader reader, Path cache) throws IOException {
    Optional<Spool> kept;
    try {
      kept =
          isLarge(reader.folder()) && isUsable(cache)
              ? spool(reader.folder(), cache)
              : Optional.empty();
    } catch (IOException | UncheckedIOException e) {
      kept = Optional.empty();
    }
    return kept.isPresent() ? new CachedFolder(reader, kept.get()) : new FolderSource(reader, null);
  }

  private static boolean isLarge(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder.toRealPath())) {
      return files.filter(file -> FileNames.isHtml(file.toString())).limit(MIN_PAGES).count()
          == MIN_PAGES;
    }
  }

  /** What root made in another user's folder would lock that user out of it. */
  private static boolean isUsable(Path cache) throws IOException {
    Path existing = cache.toAbsolutePath();
    while (!Files.exists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    return existing.toFile().getUsableSpace() > 2 * MAX_BYTES
        && (!"root".equals(System.getProperty("user.name"))
            || Files.getOwner(existing).getName().equals("root"));
  }

  private static Optional<Spool> spool(Path folder, Path cache) throws IOException {
    KeptFiles.restrict(Files.createDirectories(cache));
    Path file = KeptFiles.named(cache, folder.toRealPath().toUri().toString(), ENDING);
    makeRoom(cache, file);
    Optional<Spool> spool = KeptFiles.tryOpen(file);
    spool.ifPresent(Spool::preferSpeed);
    return spool;
  }

  /** Keeps the files of the folders that were read last. */
  private static void makeRoom(Path cache, Path wanted) throws IOException {
    if (Files.exists(wanted)) {
      Files.setLastModifiedTime(wanted, FileTime.from(Instant.now()));
    }
    List<Path> newestFirst;
    try (Stream<Path> files = Files.list(cache)) {
      newestFirst =
          files
              .filter(file -> file.toString().endsWith(ENDING))
              .sorted(Comparator.comparingLong(file -> -file.toFile().lastModified()))
              .toList();
    }
    int others = 0;
    for (Path file : newestFirst) {
      if (Files.size(file) > MAX_BYTES || (!file.equals(wanted) && ++others >= MAX_FOLDERS)) {
        Files.deleteIfExists(file);
      }
    }
  }

  @Override
  public List<Snapshot> read(Progress progress, Consumer<String> notes) throws IOException {
    return List.of(reader.read(spool, progress, notes));
  }

  @Override
  public void close() throws IOException {
    spool.close();
  }
}
