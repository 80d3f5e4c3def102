package lsg.app.cli.plans;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.app.cli.CommandTest;
import lsg.app.cli.Outcome;
import org.junit.jupiter.api.Test;

class PlanCommandsTest extends CommandTest {
  private static final String BASE = "http://site.invalid/";

  /** The menu has a, b and c. Only a leads on, by a chain of six pages. */
  private void importSite(String... menu) throws IOException {
    Path folder = Files.createDirectories(temporary.resolve("site/a")).getParent();
    String nav =
        Arrays.stream(menu)
            .map(item -> "<li><a href='/%s/'>Part %s</a></li>".formatted(item, item))
            .collect(Collectors.joining("", "<nav><ul>", "</ul></nav>"));
    Map<String, String> pages =
        new HashMap<>(
            Map.of(
                "index.html",
                "",
                "a/index.html",
                "1.html",
                "b/index.html",
                "",
                "c/index.html",
                ""));
    IntStream.rangeClosed(1, 6)
        .forEach(at -> pages.put("a/" + at + ".html", at < 6 ? (at + 1) + ".html" : ""));
    for (Map.Entry<String, String> page : pages.entrySet()) {
      Path file = folder.resolve(page.getKey());
      Files.createDirectories(file.getParent());
      Files.writeString(
          file,
          "<title>%s</title>%s<main><h1>Title</h1>%s</main>"
              .formatted(
                  page.getKey(),
                  nav,
                  page.getValue().isEmpty()
                      ? ""
                      : "<p>There is a great deal more to be said in <a href='"
                          + page.getValue()
                          + "'>this</a>.</p>"));
    }
    lsg("import", folder, "--base-url", BASE).succeeded();
  }

  private static List<String> csv(Object... arguments) {
    return lsg(Stream.concat(Arrays.stream(arguments), Stream.of("--format", "csv")).toArray())
        .rows();
  }

  @Test
  void aSimulationChangesNothingAndEqualsTheNextImport() throws IOException {
    importSite("a", "b", "c");
    List<String> stored = dump("site");
    String after =
        "CALL lsg.simulate('site', [{action: 'remove-menu-item', target: '/a/'}]) YIELD url, depthAfter, pageRankAfter RETURN url, depthAfter, pageRankAfter";
    List<String> simulated = query(after);
    assertThat(lsg("simulate", "--remove-menu-item", "Part a").succeeded().out())
        .contains("(whole site)", "Pages that become unreachable: 7", BASE + "a/6.html");
    assertThat(dump("site")).isEqualTo(stored);

    importSite("b", "c");
    assertThat(query("MATCH (p:Page) RETURN p.url, p.depth, p.pageRank ORDER BY p.url"))
        .isEqualTo(simulated);
    assertThat(csv("simulate", "--remove-page", "a/6.html", "--show", "pages"))
        .anyMatch(row -> row.startsWith(BASE + "a/index.html,,,"));
  }

  @Test
  void aPlanComesFromOptionsOrAFileAsPeopleSaveIt() throws IOException {
    importSite("a", "b", "c");
    List<String> expected =
        csv(
            "simulate",
            "--remove-menu-item",
            "c/",
            "--add-link",
            "b/",
            "a/5.html",
            "--show",
            "pages");
    assertThat(expected).anyMatch(row -> row.startsWith(BASE + "a/6.html,7,3,"));
    Path sheet =
        Files.writeString(
            temporary.resolve("plan.csv"),
            "Our plan\r\n\r\nAction;From;Target;Owner\r\nRemove menu item;;c/;Web team\r\n\r\nadd-link;b/;a/5.html;\r\n",
            StandardCharsets.UTF_16);
    Path json =
        Files.writeString(
            temporary.resolve("plan.json"),
            "\ufeff[{'action': 'add-link', 'from': 'b/', 'target': 'a/5'}, {'action': 'remove-menu-item', 'target': '/c'}]"
                .replace('\'', '"'));
    assertThat(csv("simulate", "--plan", sheet, "--show", "pages")).isEqualTo(expected);
    assertThat(csv("simulate", "--plan", json, "--show", "pages")).isEqualTo(expected);
    assertThat(lsg("simulate", "--plan", sheet).err()).contains("Ignored", "'Owner'");

    Files.writeString(sheet, "action,target\nremove-page,b/\nadd-link,c/\n");
    assertThat(lsg("simulate", "--plan", sheet).err())
        .contains("change 2: add-link needs a 'from'.");
    Files.writeString(json, "[\n{");
    assertThat(lsg("simulate", "--plan", json).err()).contains("not valid JSON at line 2");
    assertThat(lsg("simulate").status()).isEqualTo(2);
  }

  @Test
  void suggestionsFollowTheVisitsAndAreAPlan() throws IOException {
    importSite("a", "b", "c");
    assertThat(
            lsg("suggest", "--only", "links", "--limit", "1", "--max-depth", 3).succeeded().out())
        .containsPattern("9 +9 +3 +5 -> 2 +Link from /a/index.html to /a/4.html");
    Path visits =
        Files.writeString(
            temporary.resolve("visits.csv"),
            "Page,Clicks\n/a/6.html?utm_source=x,100\n/a/3.html,1\n/gone,5\n");
    Outcome weighted = lsg("suggest", visits, "--only", "links", "--format", "csv").succeeded();
    assertThat(weighted.rows().get(0))
        .startsWith("add-link," + BASE + "a/6.html," + BASE + "a/index.html,,500");
    Path plan = Files.writeString(temporary.resolve("plan.csv"), weighted.out());
    assertThat(csv("simulate", "--plan", plan, "--show", "pages"))
        .anyMatch(row -> row.startsWith(BASE + "a/6.html,7,2,"));
  }

  @Test
  void aSiteOfAnEarlierVersionNeedsAnAnalysis() throws IOException {
    importSite("a", "b", "c");
    query("MATCH (s:Site) REMOVE s.lsgPlanLinks");
    assertThat(lsg("suggest").err()).contains("Run 'lsg analyze'");
    lsg("analyze").succeeded();
    lsg("suggest").succeeded();
  }

  @Test
  void aSimulationHasTheCorrectedSections() {
    lsg("import", EXAMPLE).succeeded();
    lsg("correct", "rename", "Visit", "Come and see").succeeded();
    lsg("correct", "move", "sky/moon.html", "Come and see").succeeded();
    String removed =
        "CALL lsg.simulate('example-site', [{action: 'remove-section', target: '%s'}]) YIELD url, outcome WHERE outcome = 'removed' RETURN url";
    assertThat(query(removed.formatted("Come and see")))
        .hasSize(9)
        .anyMatch(url -> url.endsWith("sky/moon.html"));
    lsg("correct", "undo").succeeded();
    assertThat(query(removed.formatted("Come and see")))
        .hasSize(8)
        .allMatch(url -> url.contains("visit/"));
  }
}
