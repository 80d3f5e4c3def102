package lsg.app.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of the {@code cypher} folder, which the build packs into the jar. */
public final class CypherFiles {
  private static final String FOLDER = "lsg/cypher/";
  private static final Pattern STATEMENT_END = Pattern.compile(";\\s*\n");

  private CypherFiles() {}

  public static String text(String file) {
    try (InputStream in =
        requireNonNull(CypherFiles.class.getResourceAsStream("/" + FOLDER + file))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static List<String> statements(String name) {
    return STATEMENT_END.splitAsStream(text(name + ".cypher")).toList();
  }

  /** The names in a subfolder, without their ending, in order. */
  public static List<String> names(String subfolder) {
    try {
      Path classes =
          Path.of(CypherFiles.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      try (FileSystem jar = Files.isDirectory(classes) ? null : FileSystems.newFileSystem(classes);
          Stream<Path> files =
              Files.list((jar == null ? classes : jar.getPath("/")).resolve(FOLDER + subfolder))) {
        return files
            .map(file -> file.getFileName().toString().replace(".cypher", ""))
            .sorted()
            .toList();
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
