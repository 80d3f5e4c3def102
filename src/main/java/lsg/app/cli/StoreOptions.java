package lsg.app.cli;

import java.io.Console;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.regex.Pattern;
import lsg.app.client.Connection;
import lsg.app.client.Endpoint;
import lsg.app.server.DataFolder;
import lsg.app.server.LocalStore;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which database to use. */
public final class StoreOptions {
  private static final Pattern SCHEME = Pattern.compile("(bolt|neo4j)(\\+s|\\+ssc)?");

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description =
          "The embedded store's folder (default: LSG_DATA, else lsg in your data directory).")
  private @Nullable Path data;

  @Option(
      names = "--uri",
      paramLabel = "URI",
      description =
          "Use this Neo4j server instead. The password comes from NEO4J_PASSWORD or a prompt.")
  private @Nullable String uri;

  @Option(
      names = "--user",
      paramLabel = "NAME",
      description = "The user on that server (default: neo4j).")
  private String user = "neo4j";

  @Option(
      names = "--database",
      paramLabel = "NAME",
      description = "The database on that server (default: the user's own).")
  private @Nullable String database;

  public boolean isRemote() {
    return uri != null;
  }

  public LocalStore local(Terminal terminal) throws IOException {
    if (database != null) {
      throw new WrongUsage("--database goes with --uri.");
    }
    return new LocalStore(new DataFolder(folder(terminal)), terminal::say);
  }

  public Path folder(Terminal terminal) {
    String variable = terminal.environment().getOrDefault("LSG_DATA", "");
    return data != null
        ? data
        : variable.isEmpty()
            ? DataFolder.defaultLocation(terminal.environment())
            : Path.of(variable);
  }

  Connection connect(Terminal terminal) throws IOException {
    if (uri == null) {
      return local(terminal).connect();
    }
    return new Connection(new Endpoint(address(uri), user, password(terminal), database), () -> {});
  }

  private static URI address(String text) {
    var wrong =
        new WrongUsage(
            "--uri must look like neo4j://host:7687 or bolt+s://host, without user or password.");
    try {
      var address = new URI(text);
      if (address.getHost() == null
          || address.getUserInfo() != null
          || !SCHEME.matcher(String.valueOf(address.getScheme())).matches()) {
        throw wrong;
      }
      return address;
    } catch (java.net.URISyntaxException e) {
      throw wrong;
    }
  }

  private @Nullable String password(Terminal terminal) {
    String password = terminal.environment().get("NEO4J_PASSWORD");
    Console console = password == null && terminal.interactive() ? System.console() : null;
    char[] typed = console == null ? null : console.readPassword("Password for %s: ", user);
    return typed == null ? password : new String(typed);
  }
}
