package lsg.spark;

import java.io.IOException;
import lsg.Refusal;
import lsg.model.page.Texts;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.UnsupportedFileSystemException;

/** Finds what a user's path names, or refuses it. */
final class HadoopPaths {
  private HadoopPaths() {}

  static Path parse(String text) {
    try {
      return new Path(text);
    } catch (IllegalArgumentException e) {
      throw new Refusal("'" + Texts.shorten(text, 200) + "' is not a path that Hadoop can read.");
    }
  }

  static FileSystem system(Path path, Configuration hadoop) throws IOException {
    try {
      return path.getFileSystem(hadoop);
    } catch (UnsupportedFileSystemException | RuntimeException e) {
      // Hadoop knows the names of connectors, such as that for S3, which Spark does not bring.
      throw new Refusal("Hadoop has no file system for " + path + ": " + e.getMessage());
    }
  }

  static Path qualified(String text, Configuration hadoop) throws IOException {
    Path path = parse(text);
    return system(path, hadoop).makeQualified(path);
  }
}
