package lsg.app.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import lsg.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnershipTest {
  private static final int OTHER_USER = 54321;
  private static final boolean AS_ROOT = "root".equals(System.getProperty("user.name"));

  @TempDir Path data;

  /**
   * Root could write anywhere, and is refused another's store. Any other user is told which file is
   * in the way.
   */
  @Test
  void aStoreThatIsNotTheUsersIsRefusedWithItsOwnerAndLeftAsItIs() throws IOException {
    Path store = new DataFolder(data).home();
    if (AS_ROOT) {
      Files.setAttribute(store, "unix:uid", OTHER_USER);
    } else {
      Files.setPosixFilePermissions(store, PosixFilePermissions.fromString("r-x------"));
    }
    assertThatThrownBy(() -> new DataFolder(data))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll(store.toString(), "belongs to " + Files.getOwner(store).getName())
        .hasMessageNotContaining("damage");
    assertThat(store).isEmptyDirectory();
  }

  @Test
  void rootStartsNoStoreInAnothersDataFolderButMayMakeAFolderOfItsOwn() throws IOException {
    assumeTrue(AS_ROOT, "needs root");
    Files.setAttribute(data, "unix:uid", OTHER_USER);
    assertThatThrownBy(() -> new DataFolder(data)).hasMessageContaining("lock out");
    assertThat(data).isEmptyDirectory();
    assertThat(new DataFolder(data.resolve("own")).home()).isDirectory();
  }
}
