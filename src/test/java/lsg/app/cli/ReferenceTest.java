package lsg.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lsg.app.Main;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The reference pages say what the code says. {@code .ci/regenerate} has this write them. */
class ReferenceTest extends CommandTest {
  private static final String PROCEDURES =
      """
      SHOW PROCEDURES YIELD name, description, mode, argumentDescription, returnDescription
      WHERE name STARTS WITH 'lsg.' AND NOT name STARTS WITH 'lsg.internal.'
      RETURN name, description, mode, argumentDescription AS arguments, returnDescription AS columns
      ORDER BY name
      """;

  @Test
  void theCommandReferenceIsCurrent() throws IOException {
    var lsg = Main.grammar();
    List<String> common = rows(lsg.getSubcommands().get("sites").getCommandSpec());
    var page = new StringBuilder("# Command reference\n\nGenerated from the commands' `--help`. ");
    page.append("[Commands](commands.md) explains output, exit statuses and the store.\n");
    page.append("\n## Options of every command\n").append(table(common));
    page.append(sections(lsg, common));
    assertCurrent("command-reference.md", page.toString());
  }

  /** A section for each command under this one, at any depth. */
  private static String sections(CommandLine parent, List<String> common) {
    var sections = new StringBuilder();
    for (CommandLine command : parent.getSubcommands().values()) {
      CommandSpec spec = command.getCommandSpec();
      String examples = String.join("\n", spec.usageMessage().footer()).formatted().stripIndent();
      sections
          .append(
              "\n## %s\n\n%s\n"
                  .formatted(spec.qualifiedName(), text(spec.usageMessage().description())))
          .append(table(rows(spec).stream().filter(row -> !common.contains(row)).toList()))
          .append("\n```sh\n%s\n```\n".formatted(examples))
          .append(sections(command, common));
    }
    return sections.toString();
  }

  @Test
  void theProcedureReferenceIsCurrent() throws IOException {
    var page = new StringBuilder("# Procedure reference\n\nGenerated from `SHOW PROCEDURES`. ");
    page.append("[Procedures](procedures.md) and [questions](questions.md) explain the columns.\n");
    for (JsonNode procedure : lsg("query", PROCEDURES, "--format", "json").json()) {
      List<String> arguments = new ArrayList<>();
      for (JsonNode argument : procedure.get("arguments")) {
        String byDefault =
            argument.path("default").asText().replaceFirst(".*?value=(.*), type=.*", " = $1");
        arguments.add(
            row(
                argument.get("name").asText() + " :: " + argument.get("type").asText() + byDefault,
                argument.get("description").asText()));
      }
      page.append(
          "\n## %s\n\n%s"
              .formatted(procedure.get("name").asText(), procedure.get("description").asText()));
      page.append(
          procedure.get("mode").asText().equals("READ") ? "\n" : " It writes to the database.\n");
      page.append(table(arguments));
      page.append(
          "\nYields `%s`.\n"
              .formatted(String.join(", ", procedure.get("columns").findValuesAsText("name"))));
    }
    assertCurrent("procedure-reference.md", page.toString());
  }

  private static List<String> rows(CommandSpec command) {
    return Stream.<ArgSpec>concat(
            command.positionalParameters().stream(), command.options().stream())
        .filter(argument -> !argument.hidden())
        .map(argument -> row(usage(argument), text(argument.description())))
        .toList();
  }

  private static String usage(ArgSpec argument) {
    if (argument instanceof OptionSpec option) {
      return String.join(", ", option.names())
          + (option.arity().max() == 0 ? "" : " " + option.paramLabel());
    }
    String label = argument.paramLabel() + (argument.isMultiValue() ? "..." : "");
    return argument.arity().min() == 0 ? "[" + label + "]" : label;
  }

  private static String text(String[] lines) {
    return String.join(" ", lines)
        .replace("%n", " ")
        .replace("%%", "%")
        .replace("*", "\\*")
        .replace("<", "\\<");
  }

  private static String row(String argument, String meaning) {
    return "| `%s` | %s |\n".formatted(argument.replace("|", "\\|"), meaning.replace("|", "\\|"));
  }

  private static String table(List<String> rows) {
    return rows.isEmpty()
        ? ""
        : "\n| Argument | Meaning |\n| --- | --- |\n" + String.join("", rows);
  }

  private static void assertCurrent(String name, String generated) throws IOException {
    Path page = Path.of("../docs", name);
    if (Boolean.getBoolean("regenerate")) {
      Files.writeString(page, generated);
    }
    assertThat(page)
        .as("Run .ci/regenerate to update " + name)
        .usingCharset(UTF_8)
        .hasContent(generated);
  }
}
