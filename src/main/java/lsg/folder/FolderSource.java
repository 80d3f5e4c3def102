package lsg.folder;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import lsg.source.Progress;
import lsg.source.Snapshot;
import lsg.source.Source;
import lsg.source.Spool;

/** A folder as a source, with a temporary spool. */
public final class FolderSource implements Source {
  private final FolderReader reader;
  private final Spool spool = new Spool();

  public FolderSource(FolderReader reader) throws IOException {
    this.reader = reader;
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
