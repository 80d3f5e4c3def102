package lsg.crawl;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.html.Content;
import lsg.page.Texts;
import lsg.source.Sitemap;
import lsg.source.TextFile;
import lsg.url.WebUrl;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Reads seeds from a sitemap, or from a list with a URL on each line, alone or in a table. */
public final class SeedFile {
  private static final WebUrl NOWHERE = new WebUrl("http", "sitemap.invalid", "/", "");
  private static final Pattern URL_START = Pattern.compile("(?i)https?://");

  private SeedFile() {}

  public static Seeds read(Path file, Consumer<String> notes) throws IOException {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes(Sitemap.MAX_BYTES + 1);
    }
    if (bytes.length > Sitemap.MAX_BYTES) {
      throw new Refusal(
          "%s is over the limit of %d MiB for a list of URLs."
              .formatted(file, Sitemap.MAX_BYTES >> 20));
    }
    String text = TextFile.decode(bytes);
    Seeds seeds;
    if (Content.of(bytes) == Content.TEXT && !text.stripLeading().startsWith("<")) {
      seeds = new Seeds(list(file, text, notes), List.of(), true);
    } else {
      Sitemap sitemap = Sitemap.parse(bytes, NOWHERE).orElse(new Sitemap(List.of(), List.of()));
      seeds = new Seeds(sitemap.pages(), sitemap.sitemaps(), true);
    }
    if ((seeds.pages().isEmpty() && seeds.sitemaps().isEmpty())
        || seeds.first().origin().equals(NOWHERE.origin())) {
      throw new Refusal(
          file
              + " is a file, but not a web archive, a sitemap or a list of URLs that start with"
              + " http:// or https://. For saved pages, give the folder that holds the site.");
    }
    return seeds;
  }

  private static List<WebUrl> list(Path file, String text, Consumer<String> notes) {
    List<String> lines =
        text.lines().map(String::strip).filter(line -> !line.matches("#.*|[\\s,;\"]*")).toList();
    List<String> rows = lines.stream().filter(line -> URL_START.matcher(line).find()).toList();
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator(lines, rows))
            .setIgnoreSurroundingSpaces(true)
            .get();
    List<WebUrl> urls = new ArrayList<>();
    List<String> others = new ArrayList<>();
    for (String line : lines) {
      urlIn(line, format).ifPresentOrElse(urls::add, () -> others.add(line));
    }
    if (!urls.isEmpty() && !others.isEmpty()) {
      notes.accept(
          "%s: left out %s without a URL, the first being \"%s\"."
              .formatted(
                  file, Texts.count(others.size(), "line"), Texts.shorten(others.get(0), 60)));
    }
    return urls;
  }

  /**
   * A URL may have commas, so a character separates columns only if every row has it, and it also
   * stands where it cannot be part of a URL: in a header, before a URL, or before a number.
   */
  private static String separator(List<String> lines, List<String> rows) {
    return Stream.of("\t", ";", ",")
        .filter(mark -> rows.stream().allMatch(row -> row.contains(mark)))
        .filter(
            mark ->
                mark.equals("\t")
                    || lines.stream()
                        .anyMatch(
                            line -> line.contains(mark) && !URL_START.matcher(line).lookingAt())
                    || rows.stream()
                        .allMatch(
                            row -> row.matches(".*" + mark + "(?:\\d*|.*[ \"].*|https?://.*)")))
        .findFirst()
        .orElse("\t");
  }

  private static Optional<WebUrl> urlIn(String line, CSVFormat format) {
    try (CSVParser parser = CSVParser.parse(line, format)) {
      return parser.stream()
          .flatMap(row -> row.stream())
          .filter(cell -> URL_START.matcher(cell).lookingAt())
          .findFirst()
          .flatMap(WebUrl::parse)
          .map(WebUrl::cleaned);
    } catch (IOException | UncheckedIOException e) {
      return Optional.empty();
    }
  }
}
