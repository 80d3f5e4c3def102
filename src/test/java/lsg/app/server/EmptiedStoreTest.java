package lsg.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lsg.app.client.Connection;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(200)
class EmptiedStoreTest {
  private static final String FILL = "CREATE (:Bulk {numbers: range(1, 1000000)})";
  private static final String CLEAR = "MATCH (n:Bulk) DELETE n";

  @TempDir Path data;

  private Connection connect() throws IOException {
    return new LocalStore(new DataFolder(data), note -> {}).connect();
  }

  /** Runs statements on a server of their own, and says whether the databases outlive it. */
  private boolean isKeptAfter(String... statements) throws IOException {
    try (Connection connection = connect()) {
      connection.ensureSchema();
      for (String statement : statements) {
        connection.session().run(statement).consume();
      }
    }
    return Files.exists(data.resolve("lsg-store/data"));
  }

  @Test
  void theRoomIsGivenBackOnlyOnceNothingOfTheUsersIsLeft() throws IOException {
    assertThat(isKeptAfter(FILL, CLEAR, "CREATE (:Note)")).isTrue();
    assertThat(
            isKeptAfter(
                "MATCH (n:Note) DELETE n",
                "CREATE CONSTRAINT lsg_mine FOR (n:Note) REQUIRE n.id IS UNIQUE"))
        .isTrue();
    assertThat(
            isKeptAfter(
                "DROP CONSTRAINT lsg_mine", "CREATE USER guest SET PASSWORD 'a long phrase'"))
        .isTrue();
    Path dumps = Files.createDirectory(data.resolve("lsg-store/data/dumps"));
    assertThat(isKeptAfter("DROP USER guest", "CREATE (:Bulk)", CLEAR)).isTrue();
    Files.delete(dumps);

    // As if a client had written between the last look at the store and the server's end.
    new EmptiedStore(
            new DataFolder(data), LastCommit.read(data.resolve("lsg-store/last-commit")) - 1)
        .discard();
    assertThat(data.resolve("lsg-store/data")).exists();

    assertThat(isKeptAfter("CREATE (:Bulk)", CLEAR)).isFalse();
    assertThat(PathUtils.sizeOfDirectory(data)).isLessThan(1 << 20);

    Path leftByAKill = Files.createDirectories(data.resolve("lsg-store/discarded/databases"));
    assertThat(isKeptAfter("CREATE (:Note)")).isTrue();
    assertThat(leftByAKill.getParent()).doesNotExist();
  }
}
