package lsg.app.cli.questions;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.SiteFolder;
import lsg.app.cli.CommandTest;
import lsg.app.cli.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AnswerCommandsTest extends CommandTest {
  private static final String BASE = "http://example-site.invalid/";

  @BeforeEach
  void importExample() {
    lsg("import", EXAMPLE).succeeded();
  }

  private SiteFolder copyOfExample(UnaryOperator<String> edit) throws IOException {
    SiteFolder copy = folder("copy");
    try (Stream<Path> files = Files.walk(EXAMPLE)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        copy.file(
            edit.apply(EXAMPLE.relativize(file).toString()), edit.apply(Files.readString(file)));
      }
    }
    return copy;
  }

  @Test
  void pathShowsWhatToClickOrSaysThatThereIsNoRoute() throws IOException {
    JsonNode clicks =
        lsg("path", "/", "visit/hours.html", "--via", "menus", "--format", "json").json();
    assertThat(clicks.findValuesAsText("text")).containsExactly("null", "Visit", "Opening hours");
    assertThat(clicks.findValuesAsText("role"))
        .containsExactly("null", "site-menu", "section-menu");
    assertThat(lsg("path", BASE, "visit/hours.html", "--format", "csv").rows()).hasSize(2);
    lsg("path", "/", "sky/mon.html")
        .failed(1, "The nearest known one is '" + BASE + "sky/moon.html'. Next: ");

    lsg("import", folder("apart").page("a.html").page("b.html")).succeeded();
    Outcome none =
        lsg("path", "a.html", "b.html", "--site", "apart", "--format", "json").succeeded();
    assertThat(List.of(none.out(), none.err()))
        .containsExactly("[]\n", "There is no route from a.html to b.html.\n");
  }

  @Test
  void contextIsEnoughToDrawABreadcrumbAndALocalMap() throws IOException {
    JsonNode context =
        lsg("context", "sky/moon.html", "--limit", "2", "--format", "json").json().get(0);
    assertThat(context.get("subsites").findValuesAsText("entry"))
        .containsExactly(BASE + "index.html", BASE + "sky/index.html");
    assertThat(context.at("/parent/url").asText()).isEqualTo(BASE + "sky/index.html");
    assertThat(context.get("siblings").findValuesAsText("url"))
        .containsExactly(BASE + "sky/planets.html", BASE + "sky/stars.html");
    assertThat(context.get("siblingCount").asInt()).isEqualTo(6);
    assertThat(context.get("children")).isEmpty();
    assertThat(context.get("menus").findValuesAsText("role"))
        .containsExactly("site-menu", "section-menu", "footer");
    assertThat(context.get("path").findValuesAsText("text"))
        .containsExactly("", "The night sky", "The Moon");
    assertThat(lsg("context", "sky/", "--limit", "1", "--format", "csv").rows())
        .contains("child,... and 6 more,", "subsite,The night sky," + BASE + "sky/index.html");
  }

  @Test
  void searchMatchesTitlesAndAnchorTextsOfItsOwnSiteOnly() throws IOException {
    lsg("import", folder("other").file("index.html", SiteFolder.html("Café java.util.List 日本語")))
        .succeeded();
    Function<String, List<String>> search =
        words ->
            lsg(
                    "query",
                    "CALL lsg.search('example-site', $words) YIELD name, url RETURN name, replace(url, $base, '')",
                    "--param",
                    "words=" + words,
                    "--param",
                    "base=" + BASE,
                    "--format",
                    "csv")
                .rows();
    assertThat(search.apply("CAFE")).containsExactly("Visit,visit/cafe.html");
    assertThat(search.apply("solar (telescope*) ~\"/"))
        .containsExactly("Telescopes,telescopes/solar.html");
    assertThat(search.apply("overview").stream().map(row -> row.replaceFirst(",.*", "")))
        .containsExactlyInAnyOrder("Visit", "Telescopes", "The night sky");
    assertThat(search.apply("moon OR planets")).isEmpty();
    assertThat(search.apply("*:*")).isEmpty();
    assertThat(
            search.apply("observatory").stream()
                .map(row -> row.replaceFirst(",.*", ""))
                .collect(Collectors.joining(";", "", ";"))
                .replaceAll("([^;]+;)\\1+", "$1")
                .split(";"))
        .hasSize(4);
    assertThat(lsg("search", "list", "日本", "--site", "other", "--format", "csv").rows()).hasSize(1);
  }

  @Test
  void statsPutsSitesSideBySide() {
    lsg("import", folder("tiny").page("index.html")).succeeded();
    assertThat(lsg("stats", "tiny", "example-site").succeeded().out())
        .containsPattern("key +tiny +example-site\n")
        .containsPattern("size +pages +1 +27\n")
        .doesNotContain("in-degree");
    assertThat(lsg("stats", "--site", "tiny", "--format", "csv").rows())
        .contains("tiny,in-degree,0,1")
        .noneMatch(row -> row.startsWith("example"));
  }

  @Test
  void auditIsAGate() throws IOException {
    assertThat(lsg("audit", "--fail-on", "warning").status()).isZero();
    assertThat(lsg("audit", "--fail-on", "notice").status()).isEqualTo(3);
    assertThat(lsg("audit", "--max-depth", "1", "--format", "csv").rows())
        .filteredOn(row -> row.contains("deep-page"))
        .singleElement()
        .asString()
        .contains("20 pages are more than 1");
    lsg("import", copyOfExample(text -> text.replace("contact.html\">", "gone.html\">")))
        .succeeded();
    Outcome tripped = lsg("audit", "--site", "copy", "--fail-on", "error");
    assertThat(tripped.status()).isEqualTo(3);
    assertThat(tripped.out())
        .containsPattern(
            "error +broken-link +27 +http://copy.invalid/gone.html +The link 'Contact' leads to a URL that does not exist.");
    assertThat(tripped.err()).startsWith("Found 1 broken-link, 1 orphan, ");
  }

  @Test
  void equalSitesOnOtherHostsHaveNoDiff() throws IOException {
    lsg("import", copyOfExample(text -> text), "--base-url", "https://staging.test/v2/")
        .succeeded();
    assertThat(lsg("diff", "example-site", "copy", "--format", "json").json()).isEmpty();
  }

  @Test
  void diffShowsPagesMenuItemsSubsitesEntriesAndDepths() throws IOException {
    SiteFolder copy =
        copyOfExample(
            text ->
                text.replace("sky/index.html\">The night sky", "sky/moon.html\">The night sky")
                    .replace("\"index.html\">The night sky", "\"moon.html\">The night sky")
                    .replace("cafe.html", "bar.html")
                    .replace(">Contact<", ">Write<"));
    lsg("import", copy).succeeded();
    assertThat(lsg("diff", "example-site", "copy", "--format", "csv").rows())
        .containsExactly(
            "page,moved,visit/cafe.html,visit/cafe.html,visit/bar.html,error",
            "menu-item,changed,footer contact.html,Contact,Write,notice",
            "menu-item,removed,site-menu sky/index.html,The night sky,,warning",
            "menu-item,added,site-menu sky/moon.html,,The night sky,notice",
            "entry,changed,The night sky,sky/index.html,sky/moon.html,notice",
            "depth,changed,sky/index.html,1,2,notice",
            "depth,changed,sky/moon.html,2,1,notice",
            "in-links,changed,sky/index.html,26,7,warning",
            "page-rank,changed,sky/index.html,2.50,0.57,warning");
    lsg("analyze", "--site", "copy", "--min-pages", "9").succeeded();
    assertThat(lsg("diff", "example-site", "copy", "--format", "csv").rows())
        .contains("subsite,removed,visit/index.html,\"Visit, 8 pages, in index.html\",,warning");
  }
}
