package lsg.app.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lsg.app.client.CypherFiles;
import org.apache.commons.io.file.PathUtils;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.dbms.api.DatabaseManagementService;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Transaction;
import org.neo4j.graphdb.schema.IndexDefinition;
import org.neo4j.graphdb.schema.IndexType;
import org.neo4j.internal.helpers.collection.Iterables;

/**
 * Gives back the room of a store from which everything has been deleted. Neo4j reuses the room in
 * its files but never shrinks them, so they are discarded, and the next start creates new ones.
 *
 * @param lastCommit the last transaction before the store was seen to be empty
 */
record EmptiedStore(DataFolder folder, long lastCommit) {
  /** Less is not worth the time that creating a store takes. */
  private static final long MIN_BYTES = 8 << 20;

  /** With any other folder or link, such as one for dumps, the user has put something there. */
  private static final Pattern OWN_FOLDER =
      Pattern.compile("|dbms|(databases|transactions)(.(neo4j|system))?");

  /** Empty if the running server has a node, or an index or an account that lsg did not make. */
  static Optional<EmptiedStore> find(
      DataFolder folder, DatabaseManagementService neo4j, long lastCommit) {
    try (Transaction graph = neo4j.database(GraphDatabaseSettings.DEFAULT_DATABASE_NAME).beginTx();
        Transaction system = neo4j.database(GraphDatabaseSettings.SYSTEM_DATABASE_NAME).beginTx()) {
      boolean empty =
          graph.getAllNodes().stream().findAny().isEmpty()
              && Iterables.stream(graph.schema().getIndexes()).allMatch(EmptiedStore::isOwn)
              && system.findNodes(Label.label("User")).stream().count() == 1;
      return empty ? Optional.of(new EmptiedStore(folder, lastCommit)) : Optional.empty();
    } catch (RuntimeException unreadable) {
      return Optional.empty();
    }
  }

  /** A constraint has an index of its own name. */
  private static boolean isOwn(IndexDefinition index) {
    return index.getIndexType() == IndexType.LOOKUP
        || CypherFiles.statements("schema").stream()
            .anyMatch(statement -> statement.contains(" " + index.getName() + " IF NOT EXISTS"));
  }

  /** Once the server has stopped. Keeps the files if a client has still written something. */
  void discard() throws IOException {
    Path data = folder.data();
    LogEnd log = LogEnd.of(folder, GraphDatabaseSettings.DEFAULT_DATABASE_NAME);
    if (log.equals(new LogEnd(lastCommit, false))
        && hasOnlyOwnFolders(data)
        && PathUtils.sizeOfDirectory(data) >= MIN_BYTES) {
      folder.discardData();
    }
  }

  private static boolean hasOnlyOwnFolders(Path data) throws IOException {
    try (Stream<Path> paths = Files.walk(data, 2)) {
      return paths.allMatch(
          path ->
              !Files.isSymbolicLink(path)
                  && (!Files.isDirectory(path)
                      || OWN_FOLDER.matcher(data.relativize(path).toString()).matches()));
    }
  }
}
