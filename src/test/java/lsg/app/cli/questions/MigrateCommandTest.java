package lsg.app.cli.questions;

import static lsg.WebServer.redirect;
import static lsg.WebServer.status;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.SiteFolder;
import lsg.WebServer;
import lsg.analysis.Comparisons;
import lsg.app.cli.CommandTest;
import lsg.app.cli.Outcome;
import lsg.graph.Checkpoint;
import lsg.ingest.SiteAnalyser;
import lsg.insight.diff.Matching;
import lsg.insight.diff.Migration;
import org.junit.jupiter.api.Test;

class MigrateCommandTest extends CommandTest {
  private static final String OLD = "http://old.test/";
  private static final String NEW = "http://new.test/";

  /** The example, with its section on the sky renamed and two pages removed. */
  private SiteFolder relaunched() throws IOException {
    SiteFolder copy = folder("new");
    try (Stream<Path> files = Files.walk(EXAMPLE)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = EXAMPLE.relativize(file).toString().replace('\\', '/');
        if (!name.matches("visit/cafe.html|contact.html")) {
          copy.file(
              name.replace("sky/", "space/"), Files.readString(file).replace("sky/", "space/"));
        }
      }
    }
    return copy;
  }

  private static void importBoth(SiteFolder relaunched) {
    lsg("import", EXAMPLE, "--site", "old", "--base-url", OLD).succeeded();
    lsg("import", relaunched, "--site", "new", "--base-url", NEW).succeeded();
  }

  @Test
  void theMapTheDiffAndTheRulesAgreeWithTheAnalysisInMemory() throws IOException {
    SiteFolder relaunched = relaunched().redirect("sky/moon.html", "../space/moon.html");
    importBoth(relaunched);
    Outcome map = lsg("migrate", "old", "new", "--format", "csv");
    assertThat(map.err()).contains("27 old pages: 17 same, 8 moved (1 with a redirect), 2 gone.");
    assertThat(map.out()).startsWith("from,to,match,confidence,why,redirect");
    assertThat(map.rows())
        .anyMatch(
            row ->
                row.startsWith(OLD + "sky/moon.html," + NEW + "space/moon.html,moved,1")
                    && row.endsWith("redirect,true"))
        .anyMatch(
            row ->
                row.startsWith(OLD + "visit/cafe.html," + NEW + "visit/index.html,gone,")
                    && row.contains("its section 'Visit'"))
        .anyMatch(row -> row.startsWith(OLD + "contact.html,,gone,"));
    assertThat(lsg("migrate", "old", "new").out())
        .containsPattern("moved +1.000 +true +/sky/moon.html +/space/moon.html +redirect");
    var analyser = new SiteAnalyser(Runnable::run);
    var inMemory =
        new Matching(
            Comparisons.of(analyser.folder(EXAMPLE, OLD).analysis()),
            Comparisons.of(analyser.folder(relaunched.root(), NEW).analysis()),
            Checkpoint.NEVER_STOP);
    assertThat(lsg("migrate", "old", "new", "--format", "json").json())
        .isEqualTo(new ObjectMapper().valueToTree(Migration.of(inMemory)));

    assertThat(lsg("diff", "old", "new", "--format", "csv").rows())
        .filteredOn(row -> row.contains("moon") || row.contains("stars"))
        .containsExactly(
            "page,moved,sky/moon.html,sky/moon.html,space/moon.html,notice",
            "page,moved,sky/stars.html,sky/stars.html,space/stars.html,error");
    assertThat(lsg("diff", "old", "new", "--fail-on", "error").status()).isEqualTo(3);
    lsg("diff", "old", "old", "--fail-on", "notice").succeeded();

    lsg(
            "migrate",
            "old",
            "new",
            "--rules",
            "netlify",
            "-o",
            relaunched.root().resolve("_redirects"))
        .succeeded();
    lsg("import", relaunched, "--site", "new", "--base-url", NEW).succeeded();
    assertThat(lsg("migrate", "old", "new", "--format", "csv").rows())
        .anyMatch(
            row -> row.contains("cafe.html") && row.contains(",gone,") && row.endsWith(",true"));
  }

  @Test
  void verifyReportsEachKindOfFaultAndObeysRobots() throws IOException {
    importBoth(relaunched());
    try (var server = new WebServer()) {
      server
          .otherwise(
              target ->
                  target.startsWith("/sky/")
                      ? redirect(target.replace("sky", "space"))
                      : WebServer.links("Page"))
          .on("/robots.txt", WebServer.text("text/plain", "User-agent: *\nDisallow: /about"))
          .on("/sky/moon.html", status(404))
          .on("/sky/stars.html", status(302, "Location", "/space/stars.html"))
          .on("/sky/comets.html", redirect("/hop"))
          .on("/hop", redirect("/space/comets.html"))
          .on("/sky/planets.html", redirect("/"))
          .on("/sky/meteors.html", redirect("/sky/meteors.html"))
          .on(
              "/sky/nebulae.html",
              WebServer.html("<meta http-equiv=refresh content='0; url=/space/nebulae.html'>"))
          .on("/sky/index.html", redirect("/space/"))
          .page("/sky/galaxies.html")
          .on("/visit/cafe.html", status(404))
          .on("/contact.html", status(410));
      List<Object> verify =
          List.of("migrate", "old", "new", "--verify", "--base-url", server, "--delay", 0);
      assertThat(lsg(verify, "--format", "json").json())
          .map(
              row ->
                  Stream.of("severity", "problem", "from")
                      .map(column -> row.get(column).asText())
                      .collect(Collectors.joining(" "))
                      .replace(OLD, ""))
          .containsExactly(
              "error unchecked about.html",
              "error not-redirected sky/galaxies.html",
              "error missing sky/meteors.html",
              "error missing sky/moon.html",
              "error wrong-page sky/planets.html",
              "warning chained sky/comets.html",
              "warning temporary sky/stars.html",
              "warning missing visit/cafe.html");
      assertThat(server.targets()).doesNotHaveDuplicates().doesNotContain("/about.html");
      assertThat(lsg(verify, "--fail-on", "error").status()).isEqualTo(3);
    }
  }

  @Test
  void optionsThatDoNotGoTogetherAreRefused() {
    lsg("migrate", "a", "b", "--fail-on", "error").failed(2, "need --verify");
    lsg("migrate", "a", "b", "--rules", "iis").failed(2, "Unknown --rules 'iis'");
    lsg("migrate", "a", "b", "--rules", "nginx", "--verify").failed(2, "not both");
  }

  @Test
  void theOldSitesRedirectsAreCarriedOverWithoutChains() throws IOException {
    SiteFolder old = folder("old");
    SiteFolder relaunched = folder("new");
    for (SiteFolder site : List.of(old, relaunched)) {
      site.file("index.html", "<title>Home</title><a href=kept.html>Kept</a>")
          .file("kept.html", "<title>Kept</title>This page stays where it is.")
          .file(
              site.equals(old) ? "moon.html" : "space/moon.html",
              "<title>The moon</title><h1>The moon</h1>It has seas without any water.");
    }
    old.redirect("luna.html", "selene.html")
        .redirect("selene.html", "moon.html")
        .redirect("was.html", "kept.html")
        .redirect("shop.html", "http://shop.test/")
        .redirect("lost.html", "nowhere.html");
    lsg("import", old, "--site", "old", "--base-url", OLD).succeeded();
    lsg("import", relaunched, "--site", "new", "--base-url", NEW).succeeded();
    Outcome rules = lsg("migrate", "old", "new", "--rules", "netlify").succeeded();
    assertThat(
            rules
                .out()
                .lines()
                .filter(line -> line.startsWith("/"))
                .map(line -> line.replaceFirst(" 301!?$", "")))
        .containsExactlyInAnyOrder(
            "/moon.html /space/moon.html",
            "/luna.html /space/moon.html",
            "/selene.html /space/moon.html",
            "/was.html /kept.html",
            "/shop.html http://shop.test/");
    assertThat(rules.err()).contains("Carried over 4 old redirects.", "No rule for 1 old redirect");
  }
}
