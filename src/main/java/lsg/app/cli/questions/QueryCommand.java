package lsg.app.cli.questions;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import lsg.app.cli.Subcommand;
import lsg.app.cli.WrongUsage;
import lsg.app.client.NamedQuery;
import lsg.app.client.Store;
import lsg.app.output.Rows;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lsg query}. */
@Command(
    name = "query",
    description =
        "Runs Cypher or a named query, or lists the named ones. $site stands for the site's name.",
    footer = {
      "  lsg query",
      "  lsg query breadcrumb --param page=sky/moon.html",
      "  lsg query 'MATCH (p:Page {site: $site}) RETURN p.url, p.depth'"
    })
public final class QueryCommand extends Subcommand {
  private static final Pattern NAME = Pattern.compile("[a-z-]+");
  private static final Pattern SITE_PARAMETER = Pattern.compile("\\$site\\b");

  @Parameters(
      paramLabel = "QUERY",
      arity = "0..1",
      description = "One Cypher statement, or the name of a query.")
  private @Nullable String query;

  @Option(
      names = "--param",
      paramLabel = "NAME=TEXT",
      description = "A parameter, as a string. May be repeated.")
  private Map<String, String> given = new HashMap<>();

  @Override
  protected void run() throws IOException {
    if (query == null) {
      list();
      return;
    }
    if (query.isBlank()) {
      throw new WrongUsage("The query is empty.");
    }
    Map<String, Object> parameters = new HashMap<>(given);
    String cypher =
        NAME.matcher(query).matches() ? prepare(NamedQuery.named(query), parameters) : query;
    try (Store store = open()) {
      if (SITE_PARAMETER.matcher(cypher).find()) {
        parameters.computeIfAbsent("site", unused -> siteIn(store));
      }
      print(store.userQuery(cypher, parameters));
    }
  }

  private void list() throws IOException {
    var rows =
        NamedQuery.all().stream()
            .<List<@Nullable Object>>map(
                each ->
                    Arrays.asList(
                        each.name(),
                        String.join(" ", each.parameters().keySet()),
                        each.description()));
    print(new Rows(List.of("name", "parameters", "description"), rows.iterator()));
  }

  /** Adds a query's defaults to the parameters, and returns its Cypher. */
  private static String prepare(NamedQuery named, Map<String, Object> parameters) {
    named
        .parameters()
        .forEach(
            (name, byDefault) -> {
              if (byDefault.isEmpty() && !parameters.containsKey(name)) {
                throw new WrongUsage(
                    "The query '" + named.name() + "' needs --param " + name + "=TEXT.");
              }
              parameters.putIfAbsent(name, byDefault);
            });
    return named.cypher();
  }
}
