package lsg.app.cli.questions;

import java.io.IOException;
import java.util.Map;
import lsg.app.cli.Subcommand;
import lsg.app.cli.WrongUsage;
import lsg.app.client.Connection;
import lsg.app.output.Format;
import lsg.detect.blocks.BlockKind;
import lsg.detect.roles.Role;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code lsg blocks}. */
@Command(
    name = "blocks",
    description = "Lists a site's menus and link lists, the most widespread menus first.",
    footer = {"  lsg blocks --kind structural --limit 20", "  lsg blocks --site blog --format csv"})
public final class BlocksCommand extends Subcommand {
  @Option(
      names = "--kind",
      paramLabel = "KIND",
      description = "Only structural, content or isolated blocks.")
  private @Nullable BlockKind kind;

  @Option(
      names = "--role",
      paramLabel = "ROLE",
      description = "Only blocks with this role, such as site-menu or breadcrumb.")
  private String role = "";

  @Option(names = "--limit", paramLabel = "N", description = "At most this many.")
  private long limit = Integer.MAX_VALUE;

  @Override
  protected void run() throws IOException {
    if (limit < 0) {
      throw new WrongUsage("--limit cannot be negative.");
    }
    String columns =
        "id, kind, role, targets, containers, reach, spread, name"
            + (format == Format.TABLE ? "" : ", domPath");
    try (Connection connection = connect()) {
      print(
          connection
              .session()
              .run(
                  "CALL lsg.blocks($site) YIELD "
                      + columns
                      + " WHERE $kind IN [kind, ''] AND $role IN [role, ''] RETURN "
                      + columns
                      + " LIMIT $limit",
                  Map.of(
                      "site",
                      siteIn(connection),
                      "kind",
                      kind == null ? "" : kind.label(),
                      "role",
                      role.isEmpty() ? "" : choice(Role.class, "role", role).label(),
                      "limit",
                      limit)));
    }
  }
}
