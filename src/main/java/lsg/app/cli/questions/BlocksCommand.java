package lsg.app.cli.questions;

import java.io.IOException;
import java.util.List;
import lsg.app.cli.Subcommand;
import lsg.app.cli.WrongUsage;
import lsg.app.client.Store;
import lsg.app.output.Format;
import lsg.app.output.Rows;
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
  /** The last is too long for a table. */
  private static final List<String> COLUMNS =
      List.of("id", "kind", "role", "targets", "containers", "reach", "spread", "name", "domPath");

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
    String wantedRole = role.isEmpty() ? "" : choice(Role.class, "role", role).label();
    try (Store store = open()) {
      Rows blocks =
          store
              .call("blocks", siteIn(store))
              .where(block -> kind == null || kind.label().equals(block.get("kind")))
              .where(block -> role.isEmpty() || wantedRole.equals(block.get("role")))
              .limit(limit);
      print(
          Rows.of(
              COLUMNS.subList(0, COLUMNS.size() - (format == Format.TABLE ? 1 : 0)),
              blocks.stream()));
    }
  }
}
