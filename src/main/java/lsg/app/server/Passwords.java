package lsg.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.neo4j.configuration.Config;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.dbms.api.DatabaseManagementService;
import org.neo4j.io.fs.DefaultFileSystemAbstraction;
import org.neo4j.kernel.impl.security.User;
import org.neo4j.logging.NullLogProvider;
import org.neo4j.memory.EmptyMemoryTracker;
import org.neo4j.server.security.SecureHasher;
import org.neo4j.server.security.SystemGraphCredential;
import org.neo4j.server.security.auth.CommunitySecurityModule;
import org.neo4j.server.security.auth.FileUserRepository;

/** Gives the embedded server its password, so that Neo4j's well-known default never opens it. */
final class Passwords {
  private Passwords() {}

  /** Does what {@code neo4j-admin dbms set-initial-password} does, before the first start. */
  static void setInitial(Path home, String password) throws IOException {
    Path file =
        CommunitySecurityModule.getInitialUserRepositoryFile(
            Config.defaults(GraphDatabaseSettings.neo4j_home, home));
    Files.deleteIfExists(file);
    try (var files = new DefaultFileSystemAbstraction()) {
      var users =
          new FileUserRepository(
              files, file, NullLogProvider.getInstance(), EmptyMemoryTracker.INSTANCE);
      users.start();
      var credential =
          SystemGraphCredential.createCredentialForPassword(
              password.getBytes(UTF_8), new SecureHasher());
      users.create(new User(DataFolder.USER, null, credential, false, false));
      users.shutdown();
    } catch (Exception e) {
      throw new IOException("Cannot set the store's password: " + e.getMessage(), e);
    }
  }

  /** Replaces the password of a running server. */
  static void reset(DatabaseManagementService server, String password) {
    server
        .database(GraphDatabaseSettings.SYSTEM_DATABASE_NAME)
        .executeTransactionally(
            "ALTER USER $user SET PASSWORD $password CHANGE NOT REQUIRED",
            Map.of("user", DataFolder.USER, "password", password));
  }
}
