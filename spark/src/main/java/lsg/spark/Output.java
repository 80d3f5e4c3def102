package lsg.spark;

import java.io.IOException;
import java.io.Serializable;
import lsg.Refusal;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;

/**
 * The job's folder. Each attempt at a task writes under names of its own in {@code staging}, and
 * returns those names. So only the attempts that Spark has accepted count, whatever a lost or
 * repeated one has left behind.
 */
record Output(Path folder, Broadcast<SerializableConfiguration> configuration)
    implements Serializable {
  /** A file in {@code staging}, and where in the output it belongs. */
  record Draft(Path file, Path target) implements Serializable {}

  static Output create(String name, JavaSparkContext spark) throws IOException {
    Configuration hadoop = spark.hadoopConfiguration();
    var output =
        new Output(
            HadoopPaths.qualified(name, hadoop),
            spark.broadcast(new SerializableConfiguration(hadoop)));
    FileSystem system = output.system();
    if (system.exists(output.folder) && system.listStatus(output.folder).length > 0) {
      throw new Refusal(output.folder + " is not empty. Name a new folder, or delete this one.");
    }
    output.make(output.staging());
    return output;
  }

  Configuration hadoop() {
    return configuration.value().value();
  }

  FileSystem system() throws IOException {
    return folder.getFileSystem(hadoop());
  }

  Path staged(String attempt, String name) {
    return new Path(staging(), attempt + "-" + name);
  }

  Draft draft(String attempt, String subfolder, String name) {
    return new Draft(
        staged(attempt, subfolder + "-" + name), new Path(new Path(folder, subfolder), name));
  }

  /** Is safe to repeat. */
  void publish(Draft draft) throws IOException {
    FileSystem system = system();
    if (!system.exists(draft.target())) {
      make(draft.target().getParent());
      if (!system.rename(draft.file(), draft.target()) && !system.exists(draft.target())) {
        throw new IOException("Could not write " + draft.target());
      }
    }
  }

  void deleteStaging() throws IOException {
    system().delete(staging(), true);
  }

  void finish() throws IOException {
    deleteStaging();
    system().create(new Path(folder, "_SUCCESS")).close();
  }

  private Path staging() {
    return new Path(folder, "staging");
  }

  private void make(Path path) throws IOException {
    if (!system().mkdirs(path)) {
      throw new Refusal("The folder " + path + " cannot be made.");
    }
  }
}
