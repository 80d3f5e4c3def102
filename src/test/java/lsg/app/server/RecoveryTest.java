package lsg.app.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import lsg.Refusal;
import lsg.app.client.Connection;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Each test has the files that a server leaves when it is killed after some writes. */
@Timeout(200)
class RecoveryTest {
  private static final int WRITES = 15;
  private static final String LOG = "lsg-store/data/transactions/neo4j/neostore.transaction.db.0";
  private static final String CHECKPOINTS = "lsg-store/data/transactions/neo4j/checkpoint.0";

  @TempDir static Path killed;
  private static int firstWrite;

  @TempDir Path data;
  private final List<String> notes = new ArrayList<>();

  @BeforeAll
  static void writeAndCopy(@TempDir Path running) throws IOException {
    try (Connection connection = new LocalStore(new DataFolder(running), note -> {}).connect()) {
      connection.session().run("CREATE (n:Note {text: 'x'}) DELETE n").consume();
      firstWrite = (int) Files.size(running.resolve(LOG));
      for (int write = 0; write < WRITES; write++) {
        connection
            .session()
            .run("CREATE (:Note {text: 'A judgment, which nothing else holds'})")
            .consume();
      }
      PathUtils.copyDirectory(running, killed);
    }
  }

  @BeforeEach
  void copy() throws IOException {
    PathUtils.copyDirectory(killed, data);
  }

  private static int notesIn(Connection connection) {
    return connection.session().run("MATCH (n:Note) RETURN count(n)").single().get(0).asInt();
  }

  private int open() throws IOException {
    try (Connection connection = new LocalStore(new DataFolder(data), notes::add).connect()) {
      return notesIn(connection);
    }
  }

  private byte[] log() throws IOException {
    return Files.readAllBytes(killed.resolve(LOG));
  }

  private byte[] flipped(int at) throws IOException {
    byte[] log = log();
    log[at] ^= 0x40;
    return log;
  }

  private void assertRefusedAndUntouched(byte[] log) throws IOException {
    Files.write(data.resolve(LOG), log);
    assertThatThrownBy(this::open)
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("the store is damaged", "backup", "salvage");
    assertThat(data.resolve(LOG)).hasBinaryContent(log);
  }

  @Test
  void aFlippedByteInAnyCommittedWriteIsRefused() throws IOException {
    int length = log().length;
    for (int at = length - 1; at >= firstWrite; at -= 23) {
      assertRefusedAndUntouched(flipped(at));
    }
    Files.write(data.resolve(LOG), log());
    assertThat(open()).isEqualTo(WRITES);
  }

  @Test
  void aLogThatIsCutShortOrGoneIsRefused() throws IOException {
    for (int length : new int[] {0, firstWrite, log().length - 1}) {
      assertRefusedAndUntouched(Arrays.copyOf(log(), length));
    }
    Files.delete(data.resolve(LOG));
    assertThatThrownBy(this::open).hasMessageContaining("the store is damaged");
  }

  @Test
  void damageIsRefusedInAStoreThatHasNoRecordOfItsLastCommit() throws IOException {
    Files.delete(data.resolve("lsg-store/last-commit"));
    assertRefusedAndUntouched(flipped(firstWrite));
  }

  @Test
  void aRecordFileThatIsCutShortIsRefused() throws IOException {
    assertThat(open()).isEqualTo(WRITES);
    Files.write(
        data.resolve("lsg-store/data/databases/neo4j/neostore.propertystore.db"), new byte[0]);
    assertThatThrownBy(this::open)
        .hasMessageContainingAll("the store is damaged", "neostore.propertystore.db is cut short");
  }

  @Test
  void anUnfinishedWriteAndCheckpointAreSetAside() throws IOException {
    byte[] start = Arrays.copyOfRange(log(), firstWrite, firstWrite + 100);
    Files.write(data.resolve(LOG), start, StandardOpenOption.APPEND);
    Files.write(data.resolve(LOG), start, StandardOpenOption.APPEND);
    Files.write(data.resolve(CHECKPOINTS), Arrays.copyOf(start, 1), StandardOpenOption.APPEND);
    assertThat(open()).isEqualTo(WRITES);
  }

  @Test
  void salvagingIsAskedForOnceAndCountsWhatItLoses() throws IOException {
    Files.write(data.resolve(LOG), flipped(log().length - 1));
    Path consent = Files.createFile(data.resolve("lsg-store/salvage"));
    assertThat(open()).isEqualTo(WRITES - 1);
    assertThat(consent).doesNotExist();
    assertThat(open()).isEqualTo(WRITES - 1);
    assertThat(notes).singleElement().asString().contains("lost 1 transaction.");
  }

  @Test
  void soonAfterAWriteToAServerTheLogIsNotItsOnlyCopy(@TempDir Path running)
      throws IOException, InterruptedException {
    try (EmbeddedServer server =
            new LocalStore(new DataFolder(running), note -> {}).serve(new Ports(0, 0));
        var connection = new Connection(server.endpoint(), () -> {})) {
      long before = Files.size(running.resolve(CHECKPOINTS));
      connection.session().run("CREATE (:Note)").consume();
      while (Files.size(running.resolve(CHECKPOINTS)) == before) {
        Thread.sleep(50);
      }
      PathUtils.cleanDirectory(data);
      PathUtils.copyDirectory(running, data);
    }
    byte[] log = Files.readAllBytes(data.resolve(LOG));
    Arrays.fill(log, log.length - 100, log.length, (byte) 1);
    Files.write(data.resolve(LOG), log);
    assertThat(open()).isEqualTo(1);
  }
}
