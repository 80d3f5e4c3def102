package lsg.ingest.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import lsg.ingest.source.KeptFiles;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Source;
import lsg.ingest.source.Spool;
import org.jspecify.annotations.Nullable;

/** A folder as a source. */
public final class FolderSource implements Source {
  private final FolderReader reader;
  private final Executor executor;
  private final Spool spool;

  /** The spool's file, if it is one that is kept for the next import. */
  private final @Nullable Path file;

  private boolean worthKeeping;
  private String source = "";

  /** Parses on the common pool. */
  public FolderSource(FolderReader reader, @Nullable Path kept) throws IOException {
    this(reader, kept, ForkJoinPool.commonPool());
  }

  /**
   * Keeps its spool in the folder {@code kept}, unless that is null or another command is using it.
   */
  public FolderSource(FolderReader reader, @Nullable Path kept, Executor executor)
      throws IOException {
    this.reader = reader;
    this.executor = executor;
    Path wanted =
        kept == null
            ? null
            : KeptFiles.named(kept, reader.folder().toRealPath().toUri().toString(), ".folder");
    worthKeeping = wanted != null && Files.exists(wanted);
    Spool opened = wanted == null ? null : KeptFiles.tryOpen(wanted).orElse(null);
    file = opened == null ? null : wanted;
    spool = opened == null ? new Spool() : opened;
  }

  @Override
  public List<Snapshot> read(Progress progress, Consumer<String> notes) throws IOException {
    Snapshot snapshot = reader.read(spool, executor, progress, notes);
    source = snapshot.source();
    return List.of(snapshot);
  }

  @Override
  public void stored() throws IOException {
    worthKeeping = true;
    if (file != null) {
      KeptFiles.tie(file, source);
    }
  }

  @Override
  public void close() throws IOException {
    if (file != null && !worthKeeping) {
      Files.deleteIfExists(file);
    }
    spool.close();
  }
}
