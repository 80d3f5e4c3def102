package lsg.app.client;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import lsg.Refusal;
import lsg.model.page.PageCodec;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.TransactionConfig;
import org.neo4j.driver.exceptions.Neo4jException;

/** A session with a server that has lsg's plugin, in a version that can read its store. */
public final class Connection implements AutoCloseable {
  /**
   * An import or analysis takes as long as its site is large, whatever limit the server sets for
   * queries.
   */
  public static final TransactionConfig UNTIMED =
      TransactionConfig.builder().withTimeout(Duration.ZERO).build();

  private static final int SCHEMA_ATTEMPTS = 100;
  private static final Duration SCHEMA_PAUSE = Duration.ofMillis(100);
  private static final int CONNECT_SECONDS = 15;
  private static final int FETCH_SIZE = 10_000;

  private final Driver driver;
  private final SessionConfig sessions;
  private final Session session;
  private final Runnable afterClose;
  private boolean hasSchema;

  /** Connects, and runs {@code afterClose} once the connection is closed or has failed. */
  @SuppressWarnings({
    "deprecation",
    "removal"
  }) // The default logger spells out every parameter, even when it is off.
  public Connection(Endpoint endpoint, Runnable afterClose) {
    this.afterClose = afterClose;
    String password = endpoint.password();
    driver =
        GraphDatabase.driver(
            endpoint.uri(),
            password == null ? AuthTokens.none() : AuthTokens.basic(endpoint.user(), password),
            Config.builder()
                .withLogging(org.neo4j.driver.Logging.none())
                .withTelemetryDisabled(true)
                .withEventLoopThreads(1)
                .withFetchSize(FETCH_SIZE)
                .withConnectionTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
                .build());
    String database = endpoint.database();
    sessions =
        database == null ? SessionConfig.defaultConfig() : SessionConfig.forDatabase(database);
    session = newSession();
    try {
      hasSchema =
          session
              .run("CALL lsg.internal.open($format)", Map.of("format", PageCodec.FORMAT), UNTIMED)
              .single()
              .get("schema")
              .asBoolean();
    } catch (Neo4jException e) {
      close();
      throw new Refusal(ServerErrors.onConnecting(e, endpoint));
    }
  }

  public Session session() {
    return session;
  }

  /** Another session, for another thread, which must close it. */
  public Session newSession() {
    return driver.session(sessions);
  }

  /** Creates lsg's constraints and indexes unless they exist. */
  public void ensureSchema() {
    if (!hasSchema) {
      CypherFiles.statements("schema").forEach(this::define);
      hasSchema = true;
    }
  }

  /** IF NOT EXISTS does not see what another first import is creating, until that has committed. */
  private void define(String statement) {
    for (int attempt = 1; ; attempt++) {
      try {
        session.executeWriteWithoutResult(tx -> tx.run(statement).consume(), UNTIMED);
        return;
      } catch (Neo4jException e) {
        if (attempt == SCHEMA_ATTEMPTS || !e.code().contains(".Schema.")) {
          throw e;
        }
        LockSupport.parkNanos(SCHEMA_PAUSE.toNanos());
      }
    }
  }

  @Override
  public void close() {
    try {
      session.close();
    } finally {
      var unused =
          driver.closeAsync(); // Waiting would add the second that its threads take to end.

      afterClose.run();
    }
  }
}
