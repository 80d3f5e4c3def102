package lsg.app.cli.questions;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import lsg.app.cli.AuditOptions;
import lsg.app.cli.Subcommand;
import lsg.app.client.Store;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.app.output.SourceFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code lsg audit}. */
@Command(
    name = "audit",
    description =
        "Lists what to fix: broken links and fragments, missing images, redirects, orphans and more. --format also takes junit and github.",
    footer = {
      "  lsg audit",
      "  lsg audit --fail-on error --baseline known.json --format github",
      "  lsg audit --format csv > findings.csv"
    })
public final class AuditCommand extends Subcommand {
  @Mixin private AuditOptions audit;

  @Override
  protected void chooseFormat(String name) {
    if (!audit.takesFormat(name)) {
      super.chooseFormat(name);
    }
  }

  @Override
  protected void run() throws IOException {
    Map<String, Object> config = audit.settings().config();
    try (Store store = open()) {
      String name = siteIn(store);
      Rows rows = store.call("audit", name, config);
      List<Row> findings = audit.news(rows.list(), terminal());
      Row stored = store.listing(name).list().get(0);
      audit.print(
          rows.columns(),
          findings,
          new SourceFiles(stored.text("source"), stored.text("url")),
          format,
          terminal());
      status = audit.status(findings);
    }
  }
}
