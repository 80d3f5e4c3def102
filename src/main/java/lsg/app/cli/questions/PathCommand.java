package lsg.app.cli.questions;

import java.io.IOException;
import java.util.Map;
import lsg.app.cli.Subcommand;
import lsg.app.client.Store;
import lsg.app.output.Rows;
import lsg.detect.roles.Via;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lsg path}. */
@Command(
    name = "path",
    description =
        "Shows the fewest clicks from one page to another. A page is named by its URL or path.",
    footer = {"  lsg path / sky/moon.html", "  lsg path / sky/moon.html --via menus"})
public final class PathCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "FROM", description = "The page to start on.")
  private String from;

  @Parameters(index = "1", paramLabel = "TO", description = "The page to reach.")
  private String to;

  @Option(names = "--via", paramLabel = "LINKS", description = "any (default), blocks or menus.")
  private Via via = Via.ANY;

  @Override
  protected void run() throws IOException {
    try (Store store = open()) {
      Rows clicks = store.call("path", siteIn(store), from, to, Map.of("via", via.label()));
      printOrSay(
          narrowed(clicks, "step", "text", "role", "url"),
          "There is no route from "
              + from
              + " to "
              + to
              + (via == Via.ANY ? "." : " by " + via.label() + " alone."));
    }
  }
}
