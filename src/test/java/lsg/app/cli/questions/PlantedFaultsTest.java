package lsg.app.cli.questions;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lsg.SiteFolder;
import lsg.app.cli.CommandTest;
import org.junit.jupiter.api.Test;

/**
 * Plants one fault of each kind in a copy of a real site: Debian's manual of the Apache HTTP
 * Server.
 */
class PlantedFaultsTest extends CommandTest {
  private static final Path MANUAL = Path.of("/usr/share/doc/apache2-doc/manual/en");

  private SiteFolder site;

  private void edit(String name, String from, String to) throws IOException {
    Path file = site.root().resolve(name);
    String html = Files.readString(file, ISO_8859_1);
    assertThat(html).contains(from);
    Files.writeString(file, html.replaceFirst(Pattern.quote(from), to), ISO_8859_1);
  }

  private void addToContent(String name, String html) throws IOException {
    edit(
        name,
        "<div class=\"section\">",
        "<div class=\"section\"><p>Some words first, and then " + html + "</p>");
  }

  private List<String> audit() {
    lsg("import", site, "--base-url", "https://m.test/").succeeded();
    return query(
        """
        UNWIND [{skip: ['not-in-menus', 'no-editorial-link']}, {only: ['menu-variant', 'ambiguous-label']}] AS config
        CALL lsg.audit($site, config) YIELD check, url, pages RETURN check, replace(url, 'https://m.test/', ''), pages""");
  }

  @Test
  void eachPlantedFaultIsFoundOnceAndTheCleanCopyHasNone() throws IOException {
    assumeTrue(Files.isDirectory(MANUAL), "needs apache2-doc");
    site = folder("manual");
    List<String> pages;
    try (Stream<Path> files = Files.walk(MANUAL)) {
      pages =
          files
              .filter(Files::isRegularFile)
              .map(file -> MANUAL.relativize(file).toString())
              .toList();
    }
    for (String page : pages) {
      site.bytes(page, Files.readAllBytes(MANUAL.resolve(page)));
    }
    List<String> clean = audit();

    for (String page : pages) {
      edit(
          page,
          "<p class=\"menu\">",
          "<p class=\"menu\"><a href=\"/planted-gone.html\">Help desk</a> | ");
    }
    addToContent("logs.html", "<a href='planted-typo.html'>a typo</a>");
    addToContent("bind.html", "<a href='planted-old.html'>a moved page</a>");
    addToContent("caching.html", "<a href='planted-end.html'>the end</a>");
    addToContent("dso.html", "<a href='planted-step1.html'>a long way</a>");
    addToContent("env.html", "<a href='planted-trap.html'>a trap</a>");
    edit("filter.html", "Help desk</a>", "Help desk</a> | <a href=\"logs.html\">Logs</a>");
    edit(
        "handler.html",
        "<div class=\"section\">",
        "<div class=\"section\"><ul><li><a href='suexec.html'>Sitemap</a></ul>");
    site.redirect("planted-old.html", "logs.html")
        .file("planted-end.html", "<title>End</title><p>Nothing follows.")
        .page("planted-orphan.html", "index.html");
    for (int step = 1; step <= 4; step++) {
      site.page(
          "planted-step" + step + ".html",
          "index.html",
          "planted-step" + Math.min(4, step + 1) + ".html");
    }
    site.page("planted-trap.html", "planted-t1.html", "planted-t2.html", "planted-t3.html");
    Stream.of("1", "2", "3")
        .forEach(number -> site.page("planted-t" + number + ".html", "planted-trap.html"));

    List<String> found = new ArrayList<>(audit());
    assertThat(clean).noneMatch(finding -> finding.contains("planted"));
    clean.forEach(found::remove);

    assertThat(found)
        .containsExactlyInAnyOrder(
            "broken-link,planted-gone.html," + pages.size(),
            "broken-link,planted-typo.html,1",
            "redirected-link,planted-old.html,1",
            "orphan,planted-orphan.html,1",
            "dead-end,planted-end.html,1",
            "no-way-back,planted-trap.html,4",
            "menu-variant,filter.html,1",
            "ambiguous-label,suexec.html,1",
            "deep-page,planted-step4.html,1");
  }
}
