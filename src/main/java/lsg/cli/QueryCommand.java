package lsg.cli;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import lsg.client.Connection;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lsg query}. */
@Command(
    name = "query",
    description = "Runs Cypher. $site stands for the site's name.",
    footer = {
      "  lsg query 'CALL lsg.help()'",
      "  lsg query 'MATCH (p:Page {site: $site}) RETURN p.url, p.depth'",
      "  lsg query 'CALL lsg.links($site, $page)' --param page=index.html"
    })
final class QueryCommand extends Subcommand {
  private static final Pattern SITE_PARAMETER = Pattern.compile("\\$site\\b");

  @Parameters(paramLabel = "CYPHER", description = "One statement.")
  private String cypher;

  @Option(
      names = "--param",
      paramLabel = "NAME=TEXT",
      description = "A parameter, as a string. May be repeated.")
  private Map<String, String> given = new HashMap<>();

  @Override
  void run() throws IOException {
    if (cypher.isBlank()) {
      throw new WrongUsage("The query is empty.");
    }
    try (Connection connection = connect()) {
      Map<String, Object> parameters = new HashMap<>(given);
      if (SITE_PARAMETER.matcher(cypher).find()) {
        parameters.computeIfAbsent("site", unused -> siteIn(connection));
      }
      print(connection.session().run(cypher, parameters));
    }
  }
}
