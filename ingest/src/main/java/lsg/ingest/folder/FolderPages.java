package lsg.ingest.folder;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import lsg.Refusal;
import lsg.ingest.capture.Duplicates;
import lsg.ingest.html.Content;
import lsg.ingest.html.Document;
import lsg.ingest.html.PageReader;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Problems;
import lsg.ingest.source.Progress;

/** Parses the pages of a folder on all cores, into a spool. */
final class FolderPages {
  private final Map<String, Long> positions = new ConcurrentHashMap<>();
  private final Map<Long, Duplicates.Candidate> candidates = new ConcurrentHashMap<>();
  private final Set<String> skipped = ConcurrentHashMap.newKeySet();
  private final Map<String, Document> stubs = new ConcurrentHashMap<>();
  private final ParsedFiles parsed;
  private final Problems problems;
  private final BiConsumer<String, Document> onPage;

  FolderPages(ParsedFiles parsed, Problems problems, BiConsumer<String, Document> onPage) {
    this.parsed = parsed;
    this.problems = problems;
    this.onPage = onPage;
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

  /** The pages that are no more than a meta refresh. */
  Map<String, Document> stubs() {
    return stubs;
  }

  void read(FolderScan scan, Progress progress) {
    skipped.addAll(scan.unread());
    List<Map.Entry<String, Path>> files =
        scan.files().entrySet().stream()
            .filter(file -> FileNames.isHtml(file.getKey()) || FileNames.mayBeHtml(file.getKey()))
            .toList();
    // Files are taken in order, whichever thread asks, so that no thread is left with the large
    // ones.
    var next = new AtomicInteger();
    try (Progress.Task task = progress.start("Reading", files.size())) {
      IntStream.range(0, files.size())
          .parallel()
          .forEach(
              unused -> {
                Map.Entry<String, Path> file = files.get(next.getAndIncrement());
                parse(file.getKey(), file.getValue()).ifPresent(page -> keep(file.getKey(), page));
                task.advance(1);
              });
    }
  }

  private Optional<ParsedFiles.Parsed> parse(String key, Path file) {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      in.mark(Content.SAMPLE);
      Content content = Content.of(in.readNBytes(Content.SAMPLE));
      if (content != Content.HTML && !FileNames.isHtml(key)) {
        return Optional.empty();
      }
      if (content == Content.DATA) {
        problems.add(Problem.NOT_HTML, key);
        return Optional.empty();
      }
      long size = Files.size(file);
      if (size > PageReader.MAX_BYTES) {
        return skip(key, Problem.TOO_LARGE);
      }
      if (size == 0 || content == Content.BINARY) {
        return skip(key, size == 0 ? Problem.EMPTY : Problem.BINARY);
      }
      in.reset();
      byte[] bytes = new byte[(int) size];
      int length = in.readNBytes(bytes, 0, bytes.length);
      return Optional.of(parsed.read(key, length == size ? bytes : Arrays.copyOf(bytes, length)));
    } catch (Refusal e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      return skip(key, Problem.UNREADABLE);
    }
  }

  private Optional<ParsedFiles.Parsed> skip(String key, Problem problem) {
    skipped.add(key);
    problems.add(problem, key);
    return Optional.empty();
  }

  private void keep(String key, ParsedFiles.Parsed file) {
    Document page = file.document();
    positions.put(key, file.position());
    candidates.put(file.position(), Duplicates.Candidate.of(page));
    if (!page.redirect().isEmpty()) {
      stubs.put(key, page);
    }
    if (page.traits().flattened()) {
      problems.add(Problem.FLATTENED, key);
    }
    onPage.accept(key, page);
  }
}
