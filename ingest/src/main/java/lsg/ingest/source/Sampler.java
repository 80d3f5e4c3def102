package lsg.ingest.source;

import java.io.Closeable;
import java.io.IOException;
import java.util.function.Consumer;

/** Where a survey's pages are read from. Its sample can be used until it is closed. */
public interface Sampler extends Closeable {
  /** At least one page. {@code notes} takes what the user should hear meanwhile. */
  Sample sample(Progress progress, Consumer<String> notes) throws IOException;
}
