package lsg.ingest.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.ingest.capture.Duplicates;
import lsg.ingest.html.Document;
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
 * @param ignoreCase whether links find files in any letter case even if few need that
 */
public record FolderReader(
    Path folder, @Nullable WebUrl baseUrl, boolean followSymlinks, boolean ignoreCase) {
  /** From how many pages it is judged whether the site's server ignored letter case. */
  private static final int SAMPLE = 50;

  public FolderReader(Path folder, @Nullable WebUrl baseUrl, boolean followSymlinks) {
    this(folder, baseUrl, followSymlinks, false);
  }

  public FolderReader {
    if (!Files.isDirectory(folder)) {
      throw new Refusal(
          Files.exists(folder)
              ? folder + " is a file. Give the folder that holds the site."
              : "The folder " + folder + " does not exist.");
    }
  }

  /** Parses on the common pool. */
  public Snapshot read(Spool spool, Progress progress, Consumer<String> notes) throws IOException {
    return read(spool, ForkJoinPool.commonPool(), progress, notes);
  }

  /** The executor helps the calling thread to parse the pages. */
  public Snapshot read(Spool spool, Executor executor, Progress progress, Consumer<String> notes)
      throws IOException {
    SiteRoot root = SiteRoot.of(folder.toRealPath(), baseUrl);
    if (!root.otherHosts().isEmpty()) {
      notes.accept(
          "Reading %s, and leaving out %s of the mirror, such as %s (--base-url chooses the host)."
              .formatted(
                  SiteRoot.nameOf(root.path()),
                  Texts.count(root.otherHosts().size(), "other host"),
                  Collections.min(root.otherHosts().keySet())));
    }
    var problems = new Problems();
    var scan = new FolderScan(root.path(), followSymlinks, problems);
    var guess = new BaseUrlGuess();
    var parsed = new ParsedFiles(spool);
    var pages = new FolderPages(parsed, problems, baseUrl == null ? guess : null);
    pages.read(scan, executor, progress);
    if (parsed.reused() > 0) {
      notes.accept(Texts.count(parsed.reused(), "file") + " had not changed since the last time.");
    }

    var finder = new FileFinder(scan);
    SavedPages saved = SavedPages.of(pages, baseUrl);
    WebUrl base;
    if (baseUrl == null) {
      BaseUrlGuess.Base guessed =
          saved
              .base()
              .map(url -> new BaseUrlGuess.Base(url, "where its pages were saved from"))
              .orElseGet(
                  () -> guess.guess(SiteRoot.nameOf(root.path()), scan, finder, pages.pages()));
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
    var urls = new FolderUrls(base, finder, ignoreCase, saved, root.otherHosts());
    if (isOftenMiscased(urls, pages, spool)) {
      notes.accept(
          "Many links differ from their files only in letter case, so case is ignored, as on a Windows server (--ignore-case).");
      urls = urls.ignoringCase();
    }
    var locator = new FolderLocator(urls, new RedirectRules(scan, base, problems), pages, problems);
    if (locator.pages().isEmpty()) {
      problems.lines().forEach(notes);
      throw new Refusal("There are no HTML pages to read in " + folder + ".");
    }
    Path given = folder.toAbsolutePath().normalize();
    var site =
        new Snapshot(
            SiteRoot.nameOf(root.path().equals(folder.toRealPath()) ? given : root.path()),
            root.path().toString(),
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
            new Coverage(
                List.of(),
                missed(urls, pages),
                FolderSitemaps.read(base, scan, urls::keyAt, problems)),
            problems);
    return Duplicates.fold(site, pages::candidate);
  }

  /** What was not read may be a folder, so each URL also comes with a final slash. */
  private static Set<String> missed(FolderUrls urls, FolderPages pages) {
    return pages
        .missed()
        .map(key -> urls.urlOf(key).toString())
        .flatMap(url -> Stream.of(url, url.endsWith("/") ? url : url + "/"))
        .collect(Collectors.toSet());
  }

  private static boolean isOftenMiscased(FolderUrls urls, FolderPages pages, Spool spool)
      throws IOException {
    List<String> keys = pages.pages().stream().sorted().toList();
    Set<WebUrl> links = new HashSet<>();
    for (int at = 0; at < keys.size(); at += keys.size() / SAMPLE + 1) {
      Document page = spool.document(pages.position(keys.get(at)));
      WebUrl base = page.baseAt(urls.urlOf(keys.get(at)));
      page.hrefs().stream()
          .filter(WebUrl::hasPath)
          .limit(SAMPLE)
          .forEach(href -> base.resolve(href).ifPresent(links::add));
    }
    long miscased = links.stream().filter(urls::isMiscased).count();
    return miscased > 1
        && 2 * miscased >= links.stream().filter(link -> urls.keyAt(link).isPresent()).count();
  }
}
