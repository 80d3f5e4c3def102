package lsg.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import lsg.Refusal;
import lsg.app.client.ServerErrors;
import org.neo4j.driver.exceptions.Neo4jException;
import picocli.CommandLine;

/** Puts whatever stopped a command into words for the user. */
public final class Failures {
  private Failures() {}

  /** Empty if there is nothing to say, because the reader of the output has left. */
  public static Optional<String> describe(Throwable error) {
    boolean wrapper =
        error instanceof UncheckedIOException
            || error instanceof CompletionException
            || error instanceof CommandLine.ExecutionException;
    if (wrapper && error.getCause() != null) {
      return describe(error.getCause());
    }
    return Optional.of(message(error)).filter(message -> !message.equals("Broken pipe"));
  }

  private static String message(Throwable error) {
    if (error instanceof AccessDeniedException) {
      return "Permission denied: " + error.getMessage();
    }
    if (error instanceof NoSuchFileException) {
      return "No such file or folder: " + error.getMessage();
    }
    if (error instanceof FileAlreadyExistsException) {
      return error.getMessage() + " is a file, where a folder is needed.";
    }
    if (error instanceof OutOfMemoryError) {
      return "Out of memory. Give Java more, as in JAVA_OPTS=-Xmx8g.";
    }
    if (error instanceof Refusal || error instanceof IOException) {
      return String.valueOf(error.getMessage());
    }
    // Last, so that a command that has no use for the driver does not load it here.
    if (error instanceof Neo4jException failure) {
      return ServerErrors.describe(failure);
    }
    return "Internal error: " + error + ". LSG_DEBUG=1 shows where.";
  }
}
