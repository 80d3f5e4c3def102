package lsg.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;

/** The files of the {@code cypher} folder, which the build packs into the jar. */
final class CypherFiles {
  private static final Pattern STATEMENT_END = Pattern.compile(";\\s*\n");

  private CypherFiles() {}

  static List<String> statements(String name) {
    try (InputStream in =
        requireNonNull(CypherFiles.class.getResourceAsStream("/lsg/cypher/" + name + ".cypher"))) {
      return STATEMENT_END.splitAsStream(new String(in.readAllBytes(), UTF_8)).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
