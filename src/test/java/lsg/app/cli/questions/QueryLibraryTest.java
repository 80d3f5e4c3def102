package lsg.app.cli.questions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lsg.app.cli.CommandTest;
import org.junit.jupiter.api.Test;

/** Runs every named query, and every Cypher example in the manual, and checks what it gives. */
class QueryLibraryTest extends CommandTest {
  private static final Pattern EXAMPLE_IN_MANUAL =
      Pattern.compile("```cypher\n(.*?)```", Pattern.DOTALL);

  /** For each query its parameters, its number of rows and a pattern for the first. */
  private static final String EXPECTED =
      """
      audit-summary    |                          | 2  | notice,no-editorial-link,1
      breadcrumb       | page=sky/moon.html       | 2  | Hilltop Observatory,index.html
      broken-links     | site=small               | 1  | gone.html,1,index.html
      changed-pages    | old=small new=example-site | 27 | added,about.html
      cited-pages      |                          | 20 | sky/planets.html,0.\\d+
      compare-sizes    |                          | 2  | example-site,27,358,9
      depths           |                          | 3  | 0,1
      entry-pages      |                          | 3  | Visit,"\\[""visit/index.html"".*
      external-hosts   |                          | 1  | example.org,1
      in-links         | page=sky/planets.html    | 8  | telescopes/refractor.html,false
      local-map        | page=sky/                | 12 | parent,Hilltop Observatory,index.html
      map              |                          | 5  | .*Hilltop Observatory.*
      menu-graph       |                          | 11 | Overview . Opening hours.*,Home . Visit.*,38
      menus            |                          | 5  | site-menu,27,Home . Visit . The night sky . Telescopes
      page-links       |                          | 7  | Home,site-menu,index.html
      path             | to=sky/moon.html         | 3  | 0,,,index.html
      redirects        | site=small               | 1  | old.html,301,index.html
      search           | words=moon               | 1  | The night sky,sky/index.html,.*sky/moon.html.*
      subsite-evidence |                          | 3  | Visit,section-menu,7,Overview . Opening hours.*
      subsite-links    |                          | 3  | Hilltop Observatory,Visit,1
      subsites         |                          | 4  | 0,Hilltop Observatory,27,index.html,whole-site
      top-pages        |                          | 20 | sky/index.html,0.\\d+
      """;

  @Test
  void everyNamedQueryGivesItsResult() throws IOException {
    lsg("import", EXAMPLE).succeeded();
    lsg(
            "import",
            folder("small").page("index.html", "gone.html").redirect("old.html", "index.html"))
        .succeeded();
    List<String> tested = new ArrayList<>();
    for (String line : EXPECTED.lines().toList()) {
      String[] cells = line.split(" +\\| ", 4);
      List<String> options =
          Pattern.compile(" ")
              .splitAsStream(cells[1].strip())
              .filter(word -> !word.isEmpty())
              .map(word -> "--param=" + word)
              .toList();
      List<String> rows =
          lsg("query", cells[0], options, "--site", "example-site", "--format", "csv").rows();
      assertThat(rows).as(cells[0]).hasSize(Integer.parseInt(cells[2].strip()));
      assertThat(rows.get(0).replaceAll("http://[a-z-]+\\.invalid/", ""))
          .as(cells[0])
          .matches(cells[3]);
      tested.add(cells[0]);
    }
    assertThat(lsg("query", "--format", "json").json().findValuesAsText("name")).isEqualTo(tested);
    lsg("query", "path").failed(2, "needs --param to=TEXT");
    lsg("query", "menu").failed(1, "The nearest known one is 'menus'");
  }

  /** An example's comment lines are its rows. */
  @Test
  void everyExampleInTheManualGivesTheRowsItShows() throws IOException {
    lsg("import", EXAMPLE).succeeded();
    List<String> examples = new ArrayList<>();
    try (Stream<Path> docs =
        Files.list(Path.of("../docs")).filter(page -> page.toString().endsWith(".md"))) {
      for (Path file : Stream.concat(docs, Stream.of(Path.of("../README.md"))).toList()) {
        EXAMPLE_IN_MANUAL
            .matcher(Files.readString(file))
            .results()
            .forEach(example -> examples.add(example.group(1)));
      }
    }
    assertThat(examples).hasSizeGreaterThan(13);
    for (String example : examples) {
      List<String> shown =
          example
              .lines()
              .filter(line -> line.startsWith("// "))
              .map(line -> line.substring(3).replace(", ", ","))
              .toList();
      assertThat(query(example)).as(example).isNotEmpty().isEqualTo(shown);
    }
  }
}
