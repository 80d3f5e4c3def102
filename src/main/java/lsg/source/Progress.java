package lsg.source;

/** Shows how far a long task has come. */
public interface Progress {
  Progress SILENT = (task, total) -> Task.SILENT;

  Task start(String task, long total);

  /** One task. Any thread may advance it. */
  interface Task extends AutoCloseable {
    Task SILENT = steps -> {};

    void advance(long steps);

    @Override
    default void close() {}
  }
}
