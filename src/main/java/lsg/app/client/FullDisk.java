package lsg.app.client;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import lsg.Refusal;
import org.neo4j.driver.exceptions.Neo4jException;

/** Names a full disk as the cause of a failure, which Neo4j does not. */
public final class FullDisk {
  private static final String ADVICE =
      "Make room and run the command again; nothing that was stored is lost.";
  private static final Pattern FAILED_WRITE =
      Pattern.compile("(?i)transaction to log|append transaction|critical error");

  private FullDisk() {}

  /** For the embedded store, whose disk has been seen to be full. */
  public static Refusal under(Path folder) {
    return new Refusal("No space left on device: the disk of " + folder + " is full. " + ADVICE);
  }

  /**
   * An embedded server says on closing if its disk is full. Of any other, only the symptoms are
   * known.
   */
  static Optional<String> behind(Neo4jException error) {
    return Arrays.stream(error.getSuppressed())
        .filter(Refusal.class::isInstance)
        .map(onClosing -> String.valueOf(onClosing.getMessage()))
        .findFirst()
        .or(
            () ->
                Optional.ofNullable(error.getMessage())
                    .filter(FAILED_WRITE.asPredicate())
                    .map(message -> message + " The server's disk may be full. " + ADVICE));
  }
}
