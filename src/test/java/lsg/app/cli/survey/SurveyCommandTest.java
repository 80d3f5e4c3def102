package lsg.app.cli.survey;

import static lsg.WebServer.html;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import lsg.Chromium;
import lsg.PlantedWeb;
import lsg.ProxiedSurvey;
import lsg.SharedData;
import lsg.WebServer;
import lsg.app.cli.Outcome;
import lsg.app.cli.sources.CrawlCommandTest;
import lsg.app.cli.sources.CrawlFolder;
import lsg.app.client.Connection;
import lsg.app.importer.SampleWriter;
import lsg.ingest.crawl.RandomCrawl;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Sample;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.neo4j.driver.Transaction;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;

class SurveyCommandTest extends CrawlCommandTest {
  private final WebServer diary = new WebServer();

  @BeforeEach
  void serve() {
    site.on(
            "/",
            html(
                "<title>Shop</title><a href=about>About</a><a href=about>Us</a><a href=#top>Top</a><a rel=friend href="
                    + diary
                    + ">Diary</a>"))
        .on(
            "/about",
            html(
                "<title>Why we have no blog</title><link rel=license href=/terms><a href=/>Home</a>"));
    diary.on(
        "/",
        html(
            "<title>Diary</title><a href=a>First post</a><a href=b>Second post</a><a href=c>Third post</a>"));
    for (String post : List.of("/a", "/b", "/c")) {
      diary.on(
          post,
          html(
              "<article><time>1 May</time></article><a rel=next href=/>On</a><a href="
                  + site
                  + ">Shop</a>"));
    }
  }

  @AfterEach
  void stopDiary() {
    diary.close();
  }

  private Outcome survey(String command, Object... words) {
    return lsg("survey", command, Outcome.words(words), "--data", temporary, "--format", "csv");
  }

  private Outcome run(Object... words) {
    return survey("run", site, "--delay", 0, Outcome.words(words));
  }

  @Test
  void aSurveyGivesThePapersClassesAndAGraph() {
    assertThat(run().rows())
        .containsExactly(
            "all,6,2,0.6666666666666666,1.0,1,0.3333333333333333",
            "home,2,2,0.5,0.5,1,0.25",
            "non-home,3,1,1.0,1.0,1,0.5",
            "blog-home,0,0,,,,",
            "blog-non-home,1,1,0.0,0.0,0,0.0");
    assertThat(survey("show", "blogs").rows())
        .containsExactly("true,true,0", "true,false,1", "false,true,4", "false,false,1");
    assertThat(survey("show", "links", "--blogs", "only").rows())
        .containsExactly("all,0,1", "all,1,3", "blog-home,0,1", "blog-non-home,1,3");
    assertThat(survey("show", "bow-tie").rows()).startsWith("core,2,1.0,6", "in,0,0.0,0");
    assertThat(survey("show", "bow-tie", "--blogs", "exclude").rows()).startsWith("core,1,1.0,2");
    assertThat(survey("show", "types").rows())
        .containsExactly("next,3,3", "friend,1,1", "license,1,1");
    assertThat(survey("show", "types", "--blogs", "only").rows()).containsExactly("next,3,3");
    assertThat(survey("show", "fits").rows()).startsWith("all,,,,,,,,,,");
    assertThat(query("MATCH (:Sample)-[r:REFERS_TO]->(b) WHERE 'friend' IN r.types RETURN b.title"))
        .containsExactly("Diary");
    assertThat(rows("MATCH (:Sample)-[:REFERS_TO]->(b:Unsampled) RETURN b.url"))
        .containsExactly("/terms");
    assertThat(rows("MATCH (:Domain)-[r:CITES]->(:Domain) RETURN r.pages"))
        .containsExactly("1", "3");
  }

  @Test
  void aSurveyResumesIsNotReplacedByAccidentAndIsDroppedAlone() throws IOException {
    crawl().succeeded();
    List<String> imported = dump("s");
    run("--max-pages", 2).succeeded();
    site.requests().clear();
    assertThat(run().succeeded().err()).contains("Resuming: 2 pages", "Read 6 pages");
    assertThat(site.targets()).doesNotContain("/");
    run("--seed", 2).failed(1, "has another source");
    run("--max-pages", 2).failed(1, "has 6 pages, and this sample only 2");
    run("--name", "it's", "--max-pages", 1).succeeded();
    assertThat(survey("list").rows()).hasSize(2).anyMatch(row -> row.startsWith("web,ready,6,2,"));
    survey("show").failed(2, "Choose a survey with --name: it's, web");
    run("--max-pages", 2, "--replace").succeeded();
    assertThat(query("MATCH (n:Sample {survey: 'web'}) RETURN count(n)")).containsExactly("2");
    survey("drop", "web").succeeded();
    survey("drop", "it's").succeeded();
    assertThat(query("MATCH (n) WHERE n.site IS NULL RETURN n.name")).containsExactly("s");
    assertThat(dump("s")).isEqualTo(imported);
    assertThat(CrawlFolder.in(temporary)).isDirectoryNotContaining("glob:**/survey-*");
  }

  @Test
  void aCrawlAndItsArchiveGiveTheSameSurvey() {
    Path warc = temporary.resolve("survey.warc.gz");
    List<String> crawled = run("--warc", warc).rows();
    assertThat(survey("run", warc, "--name", "again").rows()).isEqualTo(crawled);
    survey("run", warc, "--delay", 1).failed(2, "--delay does not apply to an archive");
  }

  @Test
  void wrongInputIsExplained() {
    survey("show").failed(1, "There are no surveys yet");
    survey("run", EXAMPLE).failed(2, "no folder");
    survey("run", site + "missing").failed(1, "None of the URLs leads to an HTML page");
    run("--max-pages", 0).failed(2, "--max-pages must be 1 or more");
    run("--site", "s").failed(2, "Choose it with --name");
    run().succeeded();
    survey("show", "bowtie").failed(2, "The nearest known one is 'bow-tie'");
    survey("show", "--name", "wbe").failed(1, "The nearest known one is 'web'");
    survey("drop").failed(2, "Name the one survey");
    survey("drop", "wbe").failed(1, "Unknown survey");
    lsg("query", "CALL lsg.survey.fits('web', {rounds: 1000000})").failed(1, "at most 10000");
    query("MATCH (s:Survey) SET s.state = 'importing'");
    survey("show").failed(1, "run the same command again");
  }

  @Test
  void aPlantedWebGivesBackItsExponentAndBowTie() throws IOException {
    try (var web = new PlantedWeb(4000);
        var crawl =
            ProxiedSurvey.of(
                web.proxy(), web.seeds(), 10_000, new RandomCrawl.Draws(1, Set.of()), temporary);
        var connection = new Connection(SERVER.endpoint(), () -> {})) {
      Sample sample = crawl.sample(Progress.SILENT, note -> {});
      assertThat(sample.pages()).hasSize(4000);
      connection.ensureSchema();
      try (Transaction tx = connection.session().beginTransaction()) {
        SampleWriter.write(tx, "planted", sample, false, Progress.SILENT);
        tx.commit();
      }
      JsonNode fit = lsg("survey", "show", "fits", "--format", "json").json().get(0);
      assertThat(fit.get("exponent").asDouble()).isCloseTo(PlantedWeb.EXPONENT, within(0.1));
      assertThat(
              survey("show", "domains").rows().stream()
                  .map(row -> row.split(",", 3))
                  .collect(Collectors.toMap(cells -> cells[0], cells -> cells[1])))
          .isEqualTo(web.parts());
    }
  }

  @Test
  void theReportDrawsEachClassAndKeepsTextAsText() throws IOException {
    site.on("/about", html("<link rel='<img/src=x>' href=/terms>"));
    run("--name", "<b>web</b>").succeeded();
    Path file = temporary.resolve("survey.html");
    survey("report", "-o", file, "--blog-rule", "structure").succeeded();
    ChromeDriver browser = Chromium.start();
    try {
      browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(20));
      browser.get(file.toUri().toString());
      assertThat(browser.findElement(By.tagName("h1")).getText()).isEqualTo("Survey '<b>web</b>'");
      assertThat(browser.findElements(By.cssSelector("#blog-non-home svg.chart"))).hasSize(3);
      assertThat(browser.findElement(By.id("blog-non-home")).getText())
          .contains("Other pages of blogs: 3", "41–50");
      assertThat(browser.findElement(By.cssSelector("[data-part=core]")).getText())
          .contains("2 · 100%");
      browser.findElement(By.cssSelector("#types summary")).click();
      assertThat(browser.findElement(By.cssSelector("#types tbody")).getText())
          .contains("<img/src=x>");
      assertThat(Chromium.origins(browser)).isEmpty();
    } finally {
      browser.quit();
    }
  }

  @Test
  void aRealArchiveIsSurveyed() {
    assertThat(survey("run", SharedData.path("warc/aut/example.warc.gz")).rows().get(0))
        .startsWith("all,92,2,");
    assertThat(survey("show", "domains").rows().get(0)).startsWith("archive.org,");
  }
}
