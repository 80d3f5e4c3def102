package lsg.ingest.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpoolTest {
  private static List<Long> notesIn(Path file, long more) throws IOException {
    List<Long> notes = new ArrayList<>();
    try (Spool spool = KeptFiles.tryOpen(file).orElseThrow()) {
      spool.recover(note -> notes.add(note.number()));
      spool.note(note -> note.number(more));
    }
    return notes;
  }

  @Test
  void aFileWithoutThisBuildsVersionIsClearedAndThenKept(@TempDir Path temporary)
      throws IOException {
    byte[] note = ByteBuffer.allocate(16).putLong(1).putLong(1003).array();
    var checksum = new CRC32C();
    checksum.update(note);
    Path file =
        Files.write(
            temporary.resolve("old"),
            ByteBuffer.allocate(24).putInt(16).putInt((int) checksum.getValue()).put(note).array());
    assertThat(notesIn(file, 7)).isEmpty();
    assertThat(notesIn(file, 8)).containsExactly(7L);
  }
}
