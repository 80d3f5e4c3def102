package lsg.app.cli.correct;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import lsg.app.cli.CommandTest;
import lsg.app.cli.Outcome;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CorrectCommandTest extends CommandTest {
  private static final String BASE = "https://example.org/";

  private Path site;

  @BeforeEach
  void importSite() throws IOException {
    site = temporary.resolve("site");
    PathUtils.copyDirectory(EXAMPLE, site);
    Files.writeString(
        site.resolve("sky/moon.html"), "<a href=gone.html>Gone</a>", StandardOpenOption.APPEND);
    importAt(BASE);
  }

  private Outcome importAt(String base) {
    return lsg("import", site, "--site", "s", "--base-url", base, "--replace").succeeded();
  }

  private static List<String> sections() {
    return query(
        "MATCH (s:Subsite {method: 'nested'})-[:PART_OF]->() RETURN s.name + ' ' + s.size ORDER BY s.position");
  }

  private static void correctEverything() {
    lsg("correct", "rename", "sky/", "The \"sky\"").succeeded();
    lsg("correct", "split", BASE + "visit/tickets.html", "Booking").succeeded();
    lsg("correct", "move", "contact.html", "booking").succeeded();
    lsg("correct", "merge", "telescopes", "sky").succeeded();
    lsg("correct", "dissolve", "/visit/").succeeded();
  }

  @Test
  void everyAnswerIsThatOfANewAnalysisAndOfCheck() {
    correctEverything();
    assertThat(sections()).containsExactly("\"The \"\"sky\"\" 16\"", "Booking 2");
    assertThat(lsg("context", "contact.html").succeeded().out())
        .contains("a correction puts it there");
    List<String> graph = dump("s");
    Path file = temporary.resolve("corrections.txt");
    lsg("correct", "export", "-o", file).succeeded();
    for (String rows : List.of("subsites", "pages", "audit")) {
      assertThat(lsg(rows, "--format", "csv").rows())
          .isEqualTo(
              lsg(
                      "check",
                      site,
                      "--site",
                      "s",
                      "--base-url",
                      BASE,
                      "--corrections",
                      file,
                      "--show",
                      rows,
                      "--format",
                      "csv")
                  .rows());
    }
    assertThat(lsg("analyze").succeeded().err()).contains("Applied 5 of 5 corrections.");
    assertThat(dump("s")).isEqualTo(graph);
  }

  @Test
  void undoLeavesTheGraphAsItWasAlsoWhenTheSiteIsNoLongerInMemory() {
    List<String> graph = dump("s");
    correctEverything();
    lsg("import", EXAMPLE, "--site", "other").succeeded();
    assertThat(lsg("correct", "undo", 1, "--site", "s").succeeded().err())
        .contains("Removed correction 1: rename /sky/index.html The");
    query("MATCH (site:Site) REMOVE site.lsgPlaces");
    query("UNWIND range(1, 4) AS step CALL lsg.correct.undo('s') YIELD number RETURN number");
    assertThat(dump("s")).isEqualTo(graph);
    lsg("correct", "undo", "--site", "s").failed(1, "Site 's' has no corrections.");
  }

  @Test
  void correctionsOutliveANewBaseARedirectAndItsRemoval() throws IOException {
    lsg("correct", "move", "about.html", "sky/").succeeded();
    lsg("correct", "move", "contact.html", "sky/").succeeded();
    lsg("correct", "split", "visit/cafe.html").succeeded();
    lsg("correct", "move", "visit/hours.html", "sky/").succeeded();
    Files.move(site.resolve("visit/hours.html"), site.resolve("visit/open.html"));
    Files.writeString(site.resolve("us.html"), "<title>Us</title>");
    Files.delete(site.resolve("contact.html"));
    folder("site").redirect("about.html", "us.html").redirect("visit/cafe.html", "../index.html");
    assertThat(importAt("https://new.example/club/").err())
        .contains(
            "Applied 2 of 4 corrections.",
            "2 (move /contact.html): The site has no page or section '/contact.html'.",
            "3 (split /visit/cafe.html): The site has no page");
    Files.delete(site.resolve("about.html"));
    importAt("https://new.example/club/");
    assertThat(sections()).contains("The night sky 10");
    assertThat(query("CALL lsg.correct.list('s') YIELD subject, applies RETURN subject, applies"))
        .containsExactly(
            "/us.html,true",
            "/contact.html,false",
            "/visit/cafe.html,false",
            "/visit/open.html,true");
  }

  @Test
  void nothingThatWasEnteredIsLostUnasked() throws IOException {
    lsg("correct", "move", "sky/", "sky/moon.html").failed(1, "cycle");
    lsg("correct", "rename", "sky/", "Sky").succeeded();
    lsg("drop", "s").failed(1, "has 1 correction, which would go with it");
    Path file =
        Files.writeString(
            temporary.resolve("file.txt"), "rename visit/ Café\n", StandardCharsets.UTF_16);
    lsg("correct", "export", "-o", file)
        .failed(1, "holds 1 correction that the site does not have");
    for (int time = 0; time < 2; time++) {
      assertThat(lsg("correct", "import", file).succeeded().err())
          .contains("Imported 1 correction. Kept 1 that the file lacks.");
      assertThat(lsg("correct", "export").out())
          .endsWith("URL.\nrename /sky/index.html \"Sky\"\nrename \"visit/\" \"Café\"\n");
    }
    lsg("correct", "import", file, "--replace").succeeded();
    assertThat(sections()).contains("The night sky 8", "Café 8");
    lsg("drop", "s", "--yes").succeeded();
  }
}
