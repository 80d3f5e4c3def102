package lsg.ingest.source;

/** Shows how far a long task has come. */
public interface Progress {
  Progress SILENT = (task, total) -> Task.SILENT;

  /** The total of a task that finds its work as it goes. */
  long OPEN_ENDED = -1;

  Task start(String task, long total);

  /** One task. Any thread may advance it. */
  interface Task extends AutoCloseable {
    Task SILENT = steps -> {};

    void advance(long steps);

    /** For a task without a total: how many steps are known to be left. */
    default void queued(long steps) {}

    @Override
    default void close() {}
  }
}
