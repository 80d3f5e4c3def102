package lsg.ingest.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Texts;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Reads a list with a page on each line, alone or in a table. */
public enum PageList {
  URLS("a URL"),
  URLS_OR_PATHS("a URL or a path");

  private static final Pattern URL = Pattern.compile("(?i)https?://");

  /** A relative path must have a letter before its first slash, which a date has not. */
  private static final Pattern URL_OR_PATH =
      Pattern.compile(
          "(?i)(?<![^\\s,;\"])(?:https?://|\\.?/|(?=[\\w.%-]{0,255}?\\p{L})[\\p{L}\\w.%-]++/|[^\\s,;\"]{1,255}\\.html?\\b)");

  private final String what;

  PageList(String what) {
    this.what = what;
  }

  private Pattern start() {
    return this == URLS ? URL : URL_OR_PATH;
  }

  /** The pages, with URLs in their canonical form. {@code notes} hears of lines that have none. */
  public List<String> read(Path file, String text, Consumer<String> notes) {
    List<String> lines =
        text.lines().map(String::strip).filter(line -> !line.matches("#.*|[\\s,;\"]*")).toList();
    List<String> rows = lines.stream().filter(line -> start().matcher(line).find()).toList();
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator(lines, rows))
            .setIgnoreSurroundingSpaces(true)
            .get();
    List<String> pages = new ArrayList<>();
    List<String> others = new ArrayList<>();
    for (String line : lines) {
      pageIn(line, format).ifPresentOrElse(pages::add, () -> others.add(line));
    }
    if (!pages.isEmpty() && !others.isEmpty()) {
      notes.accept(
          "%s: left out %s without %s, the first being \"%s\"."
              .formatted(
                  file,
                  Texts.count(others.size(), "line"),
                  what,
                  Texts.shorten(others.get(0), 60)));
    }
    return pages;
  }

  /**
   * A URL may have commas, so a character separates columns only if every row has it, and it also
   * stands where it cannot be part of a URL: in a header, before a URL, or before a number.
   */
  private String separator(List<String> lines, List<String> rows) {
    return Stream.of("\t", ";", ",")
        .filter(mark -> rows.stream().allMatch(row -> row.contains(mark)))
        .filter(
            mark ->
                mark.equals("\t")
                    || lines.stream()
                        .anyMatch(line -> line.contains(mark) && !start().matcher(line).lookingAt())
                    || rows.stream()
                        .allMatch(
                            row -> row.matches(".*" + mark + "(?:\\d*|.*[ \"].*|https?://.*)")))
        .findFirst()
        .orElse("\t");
  }

  private Optional<String> pageIn(String line, CSVFormat format) {
    try (CSVParser parser = CSVParser.parse(line, format)) {
      List<String> cells =
          parser.stream()
              .flatMap(row -> row.stream())
              .filter(cell -> start().matcher(cell).lookingAt())
              .toList();
      Optional<String> url =
          cells.stream().filter(cell -> URL.matcher(cell).lookingAt()).findFirst();
      return url.isPresent()
          ? url.flatMap(WebUrl::parse).map(parsed -> parsed.cleaned().toString())
          : cells.stream().findFirst();
    } catch (IOException | UncheckedIOException e) {
      return Optional.empty();
    }
  }
}
