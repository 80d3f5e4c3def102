package lsg.app.cli.questions;

import java.io.IOException;
import lsg.app.cli.PageListing;
import lsg.app.cli.Subcommand;
import lsg.app.client.Store;
import picocli.CommandLine.Command;

/** {@code lsg pages}. */
@Command(
    name = "pages",
    description =
        "Lists every URL of a site with its status, kind and section. JSON and CSV add its title, heading, language, canonical URL, links and rank.",
    footer = {"  lsg pages", "  lsg pages --site blog --format csv > pages.csv"})
public final class PagesCommand extends Subcommand {
  @Override
  protected void run() throws IOException {
    try (Store store = open()) {
      String name = siteIn(store);
      new PageListing(format, terminal()).print(store.call("pages", name));
      sayWhatLacks(store.listing(name).list());
    }
  }
}
