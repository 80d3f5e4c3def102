package lsg.ingest.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.ingest.capture.Duplicates;
import lsg.ingest.source.Coverage;
import lsg.ingest.source.Problems;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;

/**
 * Reads a folder as a web server would serve it.
 *
 * @param baseUrl where it was served; if null, that is inferred
 * @param followSymlinks whether to read what symlinks lead to outside it
 */
public record FolderReader(Path folder, @Nullable WebUrl baseUrl, boolean followSymlinks) {

  public FolderReader {
    if (!Files.isDirectory(folder)) {
      throw new Refusal(
          Files.exists(folder)
              ? folder + " is a file. Give the folder that holds the site."
              : "The folder " + folder + " does not exist.");
    }
  }

  public Snapshot read(Spool spool, Progress progress, Consumer<String> notes) throws IOException {
    Path root = siteRoot(folder.toRealPath());
    var problems = new Problems();
    var scan = new FolderScan(root, followSymlinks, problems);
    var guess = new BaseUrlGuess();
    var parsed = new ParsedFiles(spool);
    var pages =
        new FolderPages(parsed, problems, baseUrl == null ? guess::note : (key, page) -> {});
    pages.read(scan, progress);
    if (parsed.reused() > 0) {
      notes.accept(
          Texts.count(parsed.reused(), "file") + " had not changed since the last import.");
    }

    var finder = new FileFinder(scan);
    WebUrl base;
    if (baseUrl == null) {
      BaseUrlGuess.Base guessed = guess.guess(nameOf(root), finder, pages.pages());
      base = guessed.url();
      if (!pages.pages().isEmpty()) {
        notes.accept("Base URL: " + base + " (" + guessed.reason() + "; --base-url sets it)");
      }
    } else {
      String path = baseUrl.path();
      base =
          baseUrl.withPath(
              path.endsWith("/") || FileNames.indexRank(path) >= 0 ? baseUrl.folder() : path + "/");
    }
    var locator = new FolderLocator(base, finder, pages, problems);
    if (locator.pages().isEmpty()) {
      problems.lines().forEach(notes);
      throw new Refusal("There are no HTML pages to read in " + folder + ".");
    }
    Path given = folder.toAbsolutePath().normalize();
    var site =
        new Snapshot(
            nameOf(root.equals(folder.toRealPath()) ? given : root),
            root.toString(),
            base,
            base,
            spool,
            locator.pages().entrySet().stream()
                .collect(
                    Collectors.toMap(
                        Map.Entry::getValue, page -> pages.position(page.getKey()), Math::min)),
            locator.redirects(),
            Map.of(),
            locator::locate,
            new Coverage(List.of(), Set.of(), FolderSitemaps.read(base, scan, locator, problems)),
            problems);
    return Duplicates.fold(site, pages::candidate);
  }

  /** {@code wget -r} puts a site into one folder that is named for its host. */
  private Path siteRoot(Path real) throws IOException {
    try (Stream<Path> listing = Files.list(real)) {
      List<Path> entries = listing.limit(2).toList();
      boolean mirror =
          entries.size() == 1
              && Files.isDirectory(entries.get(0), LinkOption.NOFOLLOW_LINKS)
              && (baseUrl == null
                  ? BaseUrlGuess.isHostName(nameOf(entries.get(0)))
                  : baseUrl.authority().equals(nameOf(entries.get(0))));
      return mirror ? entries.get(0) : real;
    }
  }

  private static String nameOf(Path path) {
    return Objects.toString(path.getFileName(), "site");
  }
}
