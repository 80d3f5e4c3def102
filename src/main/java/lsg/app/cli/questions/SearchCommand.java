package lsg.app.cli.questions;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lsg.app.cli.Subcommand;
import lsg.app.client.Store;
import lsg.app.output.Rows;
import lsg.insight.blogs.BlogFilter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lsg search}. */
@Command(
    name = "search",
    description =
        "Finds the pages whose title and anchor texts have all the words, grouped by subsite.",
    footer = {"  lsg search solar telescope", "  lsg search --limit 10 moon"})
public final class SearchCommand extends Subcommand {
  @Parameters(
      paramLabel = "WORD",
      arity = "1..*",
      description = "Plain words; nothing is query syntax.")
  private List<String> words;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "At most this many pages (default: 50).")
  private @Nullable Integer limit;

  @Option(
      names = "--blogs",
      paramLabel = "WHICH",
      description = "include (default), exclude, or only the pages of blogs.")
  private BlogFilter blogs = BlogFilter.INCLUDE;

  @Override
  protected void run() throws IOException {
    try (Store store = open()) {
      Map<String, Object> config = new HashMap<>(config("limit", limit));
      config.put(BlogFilter.KEY, blogs.label());
      Rows hits = store.call("search", siteIn(store), String.join(" ", words), config);
      printOrSay(
          narrowed(hits, "name", "entry", "title", "url"), "No page has all of these words.");
    }
  }
}
