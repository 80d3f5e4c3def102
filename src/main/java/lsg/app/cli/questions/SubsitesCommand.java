package lsg.app.cli.questions;

import java.io.IOException;
import java.util.Map;
import lsg.app.cli.Subcommand;
import lsg.app.cli.SubsiteListing;
import lsg.app.client.Store;
import lsg.detect.subsites.Method;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code lsg subsites}. */
@Command(
    name = "subsites",
    description = "Lists a site's subsites and their entry pages.",
    footer = {"  lsg subsites", "  lsg subsites --site blog --method scc --format csv"})
public final class SubsitesCommand extends Subcommand {
  @Option(
      names = "--method",
      paramLabel = "NAME",
      description = "nested (default): one tree of sections. scc: the components of the menus.")
  private Method method = Method.DEFAULT;

  @Override
  protected void run() throws IOException {
    try (Store store = open()) {
      new SubsiteListing(format, terminal())
          .print(store.call("subsites", siteIn(store), Map.of("method", method.label())));
    }
  }
}
