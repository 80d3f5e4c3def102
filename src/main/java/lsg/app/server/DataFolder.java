package lsg.app.server;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * The embedded store on disk. One process at a time has it open; if that is {@code lsg serve}, it
 * leaves its address here for the others. Only the user can read any of it.
 */
public final class DataFolder {
  static final String USER = "neo4j";

  private static final String STORE = "lsg-store";
  private static final String SIZES = "sizes";
  private static final String CREATING = "creating";
  private static final String DISCARDED = "discarded";
  private static final int PASSWORD_BYTES = 16;

  private final Path home;

  public DataFolder(Path folder) throws IOException {
    requireOwn(folder);
    home = Files.createDirectories(folder).toRealPath().resolve(STORE);
    Files.createDirectories(home, permissions("rwx------"));
    Ownership.requireWritable(home.toRealPath());
  }

  /**
   * Refuses root a data folder that is another user's, or that would be that user's default one. It
   * must come before anything is written there.
   */
  public static void requireOwn(Path folder) throws IOException {
    Path nearest = folder.toAbsolutePath().resolve(STORE);
    while (!Files.exists(nearest)) {
      nearest = requireNonNull(nearest.getParent());
    }
    if (Files.exists(folder) || folder.equals(defaultLocation(System.getenv()))) {
      Ownership.keepRootOut(nearest);
    }
  }

  /** The user's data directory, as the operating system has it. */
  public static Path defaultLocation(Map<String, String> environment) {
    Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
    String usual =
        System.getProperty("os.name").startsWith("Mac")
            ? "Library/Application Support"
            : ".local/share";
    return Stream.of("XDG_DATA_HOME", "LOCALAPPDATA")
        .map(variable -> environment.getOrDefault(variable, ""))
        .filter(value -> !value.isEmpty())
        .findFirst()
        .map(Path::of)
        .orElse(home.resolve(usual))
        .resolve("lsg");
  }

  Path home() {
    return home;
  }

  /** The folder of Neo4j's databases and their logs. */
  Path data() {
    return home.resolve("data");
  }

  /** The file of the store's {@link LastCommit}. */
  Path lastCommit() {
    return home.resolve("last-commit");
  }

  /** Takes the store for this process, until the result is closed. Empty if another one has it. */
  Optional<Closeable> tryLock() throws IOException {
    FileChannel channel =
        FileChannel.open(home.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (channel.tryLock() == null) {
      channel.close();
      return Optional.empty();
    }
    withdrawAddress();
    return Optional.of(channel);
  }

  /**
   * Whether Neo4j has yet to create its databases. It cannot open what a killed first start leaves,
   * which holds no site, and so that is set aside.
   */
  boolean beginIfNew() throws IOException {
    deleteDiscarded();
    Path data = data();
    if (Files.exists(home.resolve(CREATING)) && Files.exists(data)) {
      Files.move(data, home.resolve("unfinished-" + UUID.randomUUID()));
    }
    boolean fresh = !Files.exists(data.resolve("databases"));
    if (fresh) {
      write(CREATING, "");
      Files.deleteIfExists(lastCommit());
      Files.deleteIfExists(home.resolve(SIZES));
    }
    return fresh;
  }

  /**
   * Moves the databases away in one step, so that a kill leaves either all of them or a new store.
   */
  void discardData() throws IOException {
    Files.move(data(), home.resolve(DISCARDED), StandardCopyOption.ATOMIC_MOVE);
    deleteDiscarded();
  }

  private void deleteDiscarded() throws IOException {
    if (Files.exists(home.resolve(DISCARDED))) {
      PathUtils.deleteDirectory(home.resolve(DISCARDED));
    }
  }

  void markCreated() throws IOException {
    Files.deleteIfExists(home.resolve(CREATING));
  }

  /** The {@link RecordFiles#sizes} when the store was last closed. */
  String sizes() throws IOException {
    return read(SIZES).orElse("");
  }

  void saveSizes() throws IOException {
    String now = RecordFiles.sizes(home);
    if (!now.equals(sizes())) {
      write(SIZES, now);
    }
  }

  Optional<String> password() throws IOException {
    return read("password");
  }

  static String newPassword() {
    byte[] random = new byte[PASSWORD_BYTES];
    new SecureRandom().nextBytes(random);
    return HexFormat.of().formatHex(random);
  }

  void savePassword(String password) throws IOException {
    write("password", password);
  }

  /** The Bolt address of the {@code lsg serve} that has the store open. */
  Optional<URI> address() throws IOException {
    return read("address").map(URI::create);
  }

  void publishAddress(URI bolt) throws IOException {
    write("address", bolt.toString());
  }

  void withdrawAddress() throws IOException {
    Files.deleteIfExists(home.resolve("address"));
  }

  private Optional<String> read(String name) throws IOException {
    try {
      return Optional.of(Files.readString(home.resolve(name)).strip())
          .filter(text -> !text.isEmpty());
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  private void write(String name, String text) throws IOException {
    Path draft = Files.createTempFile(home, name, null, permissions("rw-------"));
    Files.writeString(draft, text + "\n");
    Files.move(draft, home.resolve(name), StandardCopyOption.ATOMIC_MOVE);
  }

  private FileAttribute<?>[] permissions(String posix) {
    return home.getFileSystem().supportedFileAttributeViews().contains("posix")
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(posix))
        }
        : new FileAttribute<?>[0];
  }
}
