package lsg.ingest.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.ingest.capture.Duplicates;
import lsg.ingest.html.Content;
import lsg.ingest.html.Document;
import lsg.ingest.html.PageReader;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Problems;
import lsg.ingest.source.Progress;
import lsg.ingest.url.WebUrl;
import lsg.threads.OrderedJobs;
import org.jspecify.annotations.Nullable;

/** Parses the pages of a folder on the calling thread and an executor's, into a spool. */
final class FolderPages {
  private final Map<String, Long> positions = new ConcurrentHashMap<>();
  private final Map<Long, Duplicates.Candidate> candidates = new ConcurrentHashMap<>();
  private final Set<String> skipped = ConcurrentHashMap.newKeySet();
  private final Set<String> blank = ConcurrentHashMap.newKeySet();
  private final Map<String, Document> stubs = new ConcurrentHashMap<>();
  private final Map<String, WebUrl> savedFrom = new ConcurrentHashMap<>();
  private final ParsedFiles parsed;
  private final Problems problems;
  private final @Nullable BaseUrlGuess guess;

  /** Tells {@code guess} of each page, unless it is null. */
  FolderPages(ParsedFiles parsed, Problems problems, @Nullable BaseUrlGuess guess) {
    this.parsed = parsed;
    this.problems = problems;
    this.guess = guess;
  }

  /** The keys of the files that were read as HTML, stubs included. */
  Set<String> pages() {
    return positions.keySet();
  }

  /** Where a page is in the spool. */
  long position(String key) {
    return Objects.requireNonNull(positions.get(key));
  }

  Duplicates.Candidate candidate(long position) {
    return Objects.requireNonNull(candidates.get(position));
  }

  Set<String> skipped() {
    return skipped;
  }

  /** Those of the skipped that may well be pages, or hold some: all but the empty and binary. */
  Stream<String> missed() {
    return skipped.stream().filter(key -> !blank.contains(key));
  }

  /** The pages that are no more than a meta refresh. */
  Map<String, Document> stubs() {
    return stubs;
  }

  /** The URLs of the pages that say where a browser saved them from. */
  Map<String, WebUrl> savedFrom() {
    return savedFrom;
  }

  void read(FolderScan scan, Executor executor, Progress progress) {
    skipped.addAll(scan.unread());
    List<Map.Entry<String, Path>> files =
        scan.files().entrySet().stream()
            .filter(file -> FileNames.isHtml(file.getKey()) || FileNames.mayBeHtml(file.getKey()))
            .toList();
    // Files are taken in order, whichever thread asks, so that no thread is left with the large
    // ones.
    var next = new AtomicInteger();
    int threads = Runtime.getRuntime().availableProcessors();
    try (Progress.Task task = progress.start("Reading", files.size());
        var readers =
            new OrderedJobs<>(
                executor,
                threads,
                unused ->
                    Executors.callable(
                        () -> {
                          for (int at = next.getAndIncrement();
                              at < files.size();
                              at = next.getAndIncrement()) {
                            parse(files.get(at).getKey(), files.get(at).getValue());
                            task.advance(1);
                          }
                        }))) {
      IntStream.range(0, threads).forEach(unused -> readers.next());
    } finally {
      next.set(files.size());
    }
  }

  private void parse(String key, Path file) {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      in.mark(Content.SAMPLE);
      byte[] start = in.readNBytes(Content.SAMPLE);
      Content content = Content.of(start);
      if (content != Content.HTML && !FileNames.isHtml(key)) {
        return;
      }
      long size = Files.size(file);
      if (content == Content.DATA) {
        problems.add(Problem.NOT_HTML, key);
      } else if (size > PageReader.MAX_BYTES) {
        skip(key, Problem.TOO_LARGE);
      } else if (size == 0 || content == Content.BINARY) {
        blank.add(key);
        skip(key, size == 0 ? Problem.EMPTY : Problem.BINARY);
      } else {
        in.reset();
        byte[] bytes = new byte[(int) size];
        int length = in.readNBytes(bytes, 0, bytes.length);
        keep(
            key,
            parsed.read(key, length == size ? bytes : Arrays.copyOf(bytes, length)),
            new String(start, UTF_8));
      }
    } catch (Refusal e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      skip(key, Problem.UNREADABLE);
    }
  }

  private void skip(String key, Problem problem) {
    skipped.add(key);
    problems.add(problem, key);
  }

  private void keep(String key, ParsedFiles.Parsed file, String start) {
    Document page = file.document();
    positions.put(key, file.position());
    candidates.put(file.position(), Duplicates.Candidate.of(page));
    if (!page.redirect().isEmpty()) {
      stubs.put(key, page);
    }
    if (page.traits().flattened()) {
      problems.add(Problem.FLATTENED, key);
    }
    SavedPages.urlIn(start).ifPresent(url -> savedFrom.put(key, url));
    if (guess != null) {
      guess.note(key, page, start);
    }
  }
}
