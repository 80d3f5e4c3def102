package lsg;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Public test files, which are kept beside the checkout. Tests that need them skip without. */
public final class SharedData {
  private SharedData() {}

  public static Path path(String name) {
    Path path = Path.of("../../shared/data", name);
    assumeTrue(Files.exists(path), "needs " + path);
    return path;
  }
}
