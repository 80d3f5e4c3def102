package lsg.app.guide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lsg.app.cli.CommandTest;
import lsg.app.client.Connection;
import lsg.app.client.CypherFiles;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.Test;

class BrowserFilesTest extends CommandTest {
  private static final Pattern SLIDE = Pattern.compile("(?s)<h3>(.*?)</h3>(.*?)</slide>");
  private static final Pattern CODE = Pattern.compile("(?s)<pre[^>]*>(.*?)</pre>");
  private static final Pattern PARAMETERS =
      Pattern.compile(":param \\[\\{(.*?)}] => \\{([^{}\\n]*)}");

  private static List<String> code(String html) {
    return CODE.matcher(html)
        .results()
        .map(pre -> StringEscapeUtils.unescapeHtml4(pre.group(1)))
        .toList();
  }

  @Test
  void everyQueryOfTheGuideGivesAResultWithItsParameters() {
    lsg("import", EXAMPLE).succeeded();
    lsg("import", folder("small").page("index.html")).succeeded();
    List<MatchResult> slides = SLIDE.matcher(new BrowserFiles().guide()).results().toList();
    Matcher setting = PARAMETERS.matcher(code(slides.get(0).group(2)).get(0));
    assertThat(setting.matches()).isTrue();
    List<String> empty = new ArrayList<>();
    List<String> drawn = new ArrayList<>();
    try (var connection = new Connection(SERVER.endpoint(), () -> {})) {
      Map<String, Object> parameters = connection.session().run(setting.group(2)).single().asMap();
      assertThat(parameters).containsOnlyKeys(setting.group(1).split(", ", -1));
      for (MatchResult slide : slides.subList(1, slides.size())) {
        for (String cypher : code(slide.group(2))) {
          var rows = connection.session().run(cypher, parameters).list();
          if (rows.isEmpty()) {
            empty.add(slide.group(1));
          } else if (rows.stream()
              .anyMatch(
                  row ->
                      row.get("way").asObject() instanceof org.neo4j.driver.types.Path path
                          && path.length() > 0)) {
            drawn.add(slide.group(1));
          }
        }
      }
    }
    assertThat(empty)
        .as("the example has none of these")
        .containsExactly("broken-links", "redirects");
    assertThat(drawn).isEqualTo(CypherFiles.names("browser/graphs")).contains("menu-graph", "path");
  }
}
