package lsg.ingest.source;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** Where sites are read from. Its snapshots can be used until it is closed. */
public interface Source extends Closeable {
  /** One snapshot or more. {@code notes} takes what the user should hear meanwhile. */
  List<Snapshot> read(Progress progress, Consumer<String> notes) throws IOException;

  /** Is told once every snapshot has been stored. */
  default void stored() throws IOException {}
}
