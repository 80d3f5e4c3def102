package lsg.app.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import lsg.Refusal;
import lsg.app.cli.JavaProcess;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtomicFilesTest {
  @TempDir Path folder;

  private static void write(Path file) throws IOException {
    try (var files = new AtomicFiles()) {
      try (Writer out = files.open(file);
          Writer beside = files.openBeside(file, "-2", "beside"::equals)) {
        out.write("new");
        beside.write("beside");
      }
      files.publish();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"rw-------", "rw-rw-r--"})
  void aFileKeepsItsPermissionsAndSharesThemWithOneBesideIt(String permissions) throws IOException {
    Path file = Files.writeString(folder.resolve("a.csv"), "older and longer");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
    write(file);
    assertThat(file).hasContent("new");
    for (String name : List.of("a.csv", "a-2.csv")) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve(name))))
          .isEqualTo(permissions);
    }
  }

  @Test
  void aSymlinkIsWrittenThrough() throws IOException {
    Path real = Files.writeString(folder.resolve("real"), "old");
    Path link = Files.createSymbolicLink(folder.resolve("link"), real);
    write(link);
    assertThat(link).isSymbolicLink();
    assertThat(real).hasContent("new");
  }

  @Test
  void aFileThatWasNotNamedIsReplacedOnlyIfItIsLsgs() throws IOException {
    Path file = folder.resolve("a.csv");
    write(file);
    write(file);
    Files.writeString(file, "old");
    Path other = Files.writeString(folder.resolve("a-2.csv"), "mine");
    assertThatThrownBy(() -> write(file))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(other.toString());
    assertThat(other).hasContent("mine");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).hasSize(2);
  }

  /** Starts a file, says so, and waits to be stopped. */
  static final class Unfinished {
    private Unfinished() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
      new AtomicFiles().open(Path.of(arguments[0])).write("half");
      System.out.println("writing");
      Thread.currentThread().join();
    }
  }

  @Test
  void aProcessThatIsStoppedLeavesNoDraft() throws IOException {
    Process process = JavaProcess.of(Unfinished.class.getName(), folder.resolve("a")).start();
    try {
      assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("writing");
      assertThat(folder).isNotEmptyDirectory();
    } finally {
      process.destroy();
      process.onExit().join();
    }
    assertThat(folder).isEmptyDirectory();
  }
}
