package lsg.app.client;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lsg.Refusal;

/**
 * A query from {@code cypher/queries}. Its first comment describes it, and each further one names a
 * parameter, as in {@code // $page = /}.
 *
 * @param parameters each with its default; empty for one that must be given
 */
public record NamedQuery(
    String name, String description, Map<String, String> parameters, String cypher) {
  private static final Pattern PARAMETER =
      Pattern.compile("^// \\$(\\w+)(?: = )?(.*)", Pattern.MULTILINE);

  public static List<NamedQuery> all() {
    return CypherFiles.names("queries").stream().map(NamedQuery::read).toList();
  }

  public static NamedQuery named(String name) {
    List<String> names = CypherFiles.names("queries");
    if (!names.contains(name)) {
      throw Refusal.unknown("query", name, names);
    }
    return read(name);
  }

  private static NamedQuery read(String name) {
    String text = CypherFiles.text("queries/" + name + ".cypher");
    Map<String, String> parameters = new LinkedHashMap<>();
    PARAMETER
        .matcher(text)
        .results()
        .forEach(parameter -> parameters.put(parameter.group(1), parameter.group(2)));
    String cypher =
        text.lines().filter(line -> !line.startsWith("//")).collect(Collectors.joining("\n"));
    return new NamedQuery(
        name, text.substring("// ".length(), text.indexOf('\n')).strip(), parameters, cypher);
  }
}
