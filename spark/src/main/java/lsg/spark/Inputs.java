package lsg.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import lsg.Refusal;
import lsg.ingest.archive.ArchiveFile;
import lsg.ingest.source.Compression;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.jspecify.annotations.Nullable;

/** The archives to read, each once, in the order that decides between captures of one time. */
final class Inputs {
  private final Configuration hadoop;
  private final Set<String> files = new LinkedHashSet<>();

  Inputs(Configuration hadoop) {
    this.hadoop = hadoop;
  }

  List<String> files() {
    return List.copyOf(files);
  }

  /** Adds what a path or a glob names. A folder stands for the archives in and below it. */
  void addMatches(String pattern) throws IOException {
    Path glob = HadoopPaths.parse(pattern);
    FileSystem system = HadoopPaths.system(glob, hadoop);
    FileStatus[] matches;
    try {
      matches = system.globStatus(glob);
    } catch (IllegalArgumentException e) {
      throw new Refusal(
          "Hadoop cannot list " + pattern + ", as when a name has a colon: " + e.getMessage());
    }
    Set<String> found = new TreeSet<>();
    for (FileStatus match : matches == null ? new FileStatus[0] : matches) {
      if (!match.isDirectory()) {
        found.add(match.getPath().toString());
        continue;
      }
      for (RemoteIterator<LocatedFileStatus> below = system.listFiles(match.getPath(), true);
          below.hasNext(); ) {
        Path file = below.next().getPath();
        if (ArchiveFile.isRecordsName(file.getName())) {
          found.add(file.toString());
        }
      }
    }
    if (found.isEmpty()) {
      throw new Refusal("There is no WARC or ARC file at " + pattern + ".");
    }
    files.addAll(found);
  }

  /** Adds the lines of a list, without asking whether those files exist. */
  void addListed(String name, @Nullable String base) throws IOException {
    Path list = HadoopPaths.qualified(name, hadoop);
    Path folder = base == null ? list.getParent() : HadoopPaths.qualified(base, hadoop);
    List<String> lines;
    try (InputStream in = list.getFileSystem(hadoop).open(list);
        var text =
            new BufferedReader(
                new InputStreamReader(
                    BOMInputStream.builder().setInputStream(Compression.unpacked(in)).get(),
                    UTF_8))) {
      lines = text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    } catch (FileNotFoundException e) {
      throw new Refusal("There is no list at " + name + ".");
    } catch (UncheckedIOException e) {
      throw new Refusal(name + " is damaged or cut short.");
    }
    if (lines.isEmpty()) {
      throw new Refusal(name + " lists no archives.");
    }
    lines.forEach(line -> files.add(new Path(folder, HadoopPaths.parse(line)).toString()));
  }
}
