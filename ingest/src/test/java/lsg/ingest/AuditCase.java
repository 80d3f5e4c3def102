package lsg.ingest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.insight.audit.AuditSettings;
import lsg.insight.audit.FindingRow;
import org.junit.jupiter.api.io.TempDir;

/** Audits a folder of small pages, which all have one menu. */
abstract class AuditCase {
  static final String BASE = "https://s.test/";

  @TempDir Path folder;

  void file(String name, String content) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), content);
  }

  /** The home page and the two others of the menu, unless a test writes them itself. */
  private void menuPages() throws IOException {
    for (String name : List.of("index.html", "about.html", "news.html")) {
      if (!Files.exists(folder.resolve(name))) {
        page(name, "");
      }
    }
  }

  void page(String name, String content) throws IOException {
    page(name, "", content);
  }

  void page(String name, String head, String content) throws IOException {
    file(
        name,
        ("<!doctype html><title>Page %1$s</title>%2$s<nav><ul><li><a href='/'>Home</a><li><a href='/about.html'>About</a>"
                + "<li><a href='/news.html'>News</a></ul></nav><main><h1>On %1$s</h1>%3$s</main>")
            .formatted(name, head, content));
  }

  /** Each link in a sentence of its own. */
  static String cite(String... hrefs) {
    return Stream.of(hrefs)
        .map(
            href ->
                "<p>There is more in <a href='%1$s'>%1$s</a> for those who care.</p>"
                    .formatted(href))
        .collect(Collectors.joining());
  }

  static String[] numbered(String pattern, int count) {
    return IntStream.rangeClosed(1, count).mapToObj(pattern::formatted).toArray(String[]::new);
  }

  void sitemap(String... paths) throws IOException {
    file(
        "sitemap.xml",
        Stream.of(paths)
            .map(path -> "<url><loc>" + BASE + path + "</loc></url>")
            .collect(
                Collectors.joining(
                    "",
                    "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>",
                    "</urlset>")));
  }

  /** The findings of some checks; without any, those of the default ones. */
  List<FindingRow> audit(String... only) throws IOException {
    menuPages();
    return new SiteAnalyser(Runnable::run)
        .folder(folder, BASE)
        .audit(AuditSettings.of(AuditSettings.DEFAULT_MAX_DEPTH, List.of(only), List.of()));
  }

  /** The errors and warnings, each as its check, its URL and its number of pages. */
  List<String> faults() throws IOException {
    return audit().stream()
        .filter(row -> !row.severity().equals("notice"))
        .map(row -> row.check() + " " + row.url().replace(BASE, "/") + " " + row.pages())
        .toList();
  }
}
