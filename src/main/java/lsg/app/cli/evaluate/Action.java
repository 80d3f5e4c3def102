package lsg.app.cli.evaluate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import lsg.Refusal;
import lsg.app.cli.Subcommand;
import lsg.app.client.Store;
import lsg.app.evaluation.Evaluation;
import lsg.ingest.source.PageList;
import lsg.ingest.source.TextFile;
import lsg.study.evaluation.Nominator;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * What the actions of {@code lsg evaluate} share: any of them first stores the lists that it is
 * given.
 */
abstract class Action extends Subcommand {
  @Option(
      names = "--expert",
      paramLabel = "FILE",
      description = "Store this list of pages as method A.")
  private @Nullable Path expert;

  @Option(
      names = "--directory",
      paramLabel = "FILE",
      description = "Store this list of pages as method B.")
  private @Nullable Path directory;

  final void evaluate(IOConsumer<Evaluation> action) throws IOException {
    Map<Nominator, List<String>> lists = new EnumMap<>(Nominator.class);
    if (expert != null) {
      lists.put(Nominator.A, pagesIn(expert));
    }
    if (directory != null) {
      lists.put(Nominator.B, pagesIn(directory));
    }
    try (Store store = open()) {
      var evaluation = new Evaluation(store, siteIn(store), terminal()::say);
      lists.forEach(evaluation::nominate);
      action.accept(evaluation);
    }
  }

  final List<String> pagesIn(Path file) throws IOException {
    List<String> pages = PageList.URLS_OR_PATHS.read(file, TextFile.read(file), terminal()::say);
    if (pages.isEmpty()) {
      throw new Refusal(
          file + " lists no pages. Give a URL, or a path such as /news/, on each line.");
    }
    return pages;
  }
}
