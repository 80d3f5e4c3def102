package lsg.app.cli.questions;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import lsg.app.cli.AuditOptions;
import lsg.app.cli.Subcommand;
import lsg.app.client.Store;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code lsg audit}. */
@Command(
    name = "audit",
    description =
        "Lists what to fix: broken links, orphans, dead ends, inconsistent menus and more.",
    footer = {
      "  lsg audit",
      "  lsg audit --fail-on error",
      "  lsg audit --format csv > findings.csv"
    })
public final class AuditCommand extends Subcommand {
  @Mixin private AuditOptions audit;

  @Override
  protected void run() throws IOException {
    Map<String, Object> config = Map.of("maxDepth", audit.maxDepth());
    try (Store store = open()) {
      Rows rows = store.call("audit", siteIn(store), config);
      List<Row> findings = rows.list();
      audit.listing(format, terminal()).print(rows.columns(), findings);
      status = audit.status(findings);
    }
  }
}
