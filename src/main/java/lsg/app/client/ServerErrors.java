package lsg.app.client;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lsg.Refusal;
import org.neo4j.driver.exceptions.AuthenticationException;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.exceptions.ServiceUnavailableException;
import org.neo4j.driver.exceptions.SessionExpiredException;

/** Puts the driver's errors into words for the user. */
public final class ServerErrors {
  private static final String REFUSAL = Refusal.class.getName() + ": ";

  private static final Pattern CONFLICT = Pattern.compile("IndexEntryConflictException.*?(\".*\")");

  private ServerErrors() {}

  static String onConnecting(Neo4jException error, Endpoint endpoint) {
    if (error instanceof AuthenticationException) {
      return endpoint.password() == null
          ? "The server at " + endpoint + " needs a password. Set NEO4J_PASSWORD."
          : "The server at "
              + endpoint
              + " refused the password for user '"
              + endpoint.user()
              + "'.";
    }
    if (error instanceof ServiceUnavailableException) {
      return "Cannot reach a Neo4j server at "
          + endpoint
          + ". Is it running, and is that its Bolt port? "
          + error.getMessage();
    }
    if (error.code().equals("Neo.ClientError.Procedure.ProcedureNotFound")) {
      return "The server at "
          + endpoint
          + " lacks the lsg plugin. Copy lsg-plugin.jar into the server's plugins folder, and restart"
          + " the server. The jar is in lsg's folder, or in procedures/target of a checkout.";
    }
    return describe(error);
  }

  public static String describe(Neo4jException error) {
    return FullDisk.behind(error).orElseGet(() -> otherCause(error));
  }

  private static String otherCause(Neo4jException error) {
    String message = String.valueOf(error.getMessage());
    if (error instanceof ServiceUnavailableException || error instanceof SessionExpiredException) {
      return "The connection to the server was lost; once it is back, run the command again. "
          + message;
    }
    Matcher conflict = CONFLICT.matcher(message);
    if (conflict.find()) {
      return "A uniqueness constraint in the database refuses a second node with "
          + conflict.group(1)
          + ". Constraints on labels that lsg also uses, such as Page, hold for its nodes too. SHOW CONSTRAINTS lists them.";
    }

    int refusal = message.indexOf(REFUSAL);
    return refusal < 0 ? message : message.substring(refusal + REFUSAL.length());
  }
}
