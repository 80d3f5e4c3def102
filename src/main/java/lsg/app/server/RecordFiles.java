package lsg.app.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The files that hold Neo4j's records. They only grow, and Neo4j reads what is cut off one as
 * empty.
 */
final class RecordFiles {
  private static final Pattern NAME = Pattern.compile("neostore\\.\\w+store\\.db(\\.[a-z]{3,})*");

  private RecordFiles() {}

  private static Path folder(Path home) {
    return home.resolve("data/databases/neo4j");
  }

  /** A line for each, with its name and size. */
  static String sizes(Path home) throws IOException {
    try (Stream<Path> files = Files.list(folder(home))) {
      return files
          .map(Path::toFile)
          .filter(file -> NAME.matcher(file.getName()).matches())
          .map(file -> file.getName() + " " + file.length())
          .sorted()
          .collect(Collectors.joining("\n"));
    }
  }

  /** The name of one that is gone, or shorter than some earlier {@link #sizes} say. */
  static Optional<String> shrunk(Path home, String sizes) {
    return Pattern.compile("(?m)^(\\S+) (\\d{1,18})$")
        .matcher(sizes)
        .results()
        .filter(
            line ->
                folder(home).resolve(line.group(1)).toFile().length()
                    < Long.parseLong(line.group(2)))
        .map(line -> line.group(1))
        .findFirst();
  }
}
