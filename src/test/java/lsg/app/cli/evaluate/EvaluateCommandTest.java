package lsg.app.cli.evaluate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.SiteFolder;
import lsg.app.cli.CommandTest;
import lsg.app.cli.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EvaluateCommandTest extends CommandTest {
  private static final String BASE = "http://example-site.invalid/";
  private static final String HEADER = "assessor,url,answer,confidence,ambiguous,comment\n";
  private static final String ONE = "J1," + BASE + "sky/index.html,true,6,false,\"Grüße; a, b\"";

  private Path file(String text, Charset charset) throws IOException {
    return Files.write(Files.createTempFile(temporary, "list", ".csv"), text.getBytes(charset));
  }

  private Path file(String text) throws IOException {
    return file(text, UTF_8);
  }

  private static List<String> table(Object... arguments) {
    return lsg("evaluate", List.of(arguments), "--format", "csv").rows();
  }

  private static void importExample() {
    lsg("import", EXAMPLE).succeeded();
  }

  @Test
  void givesTheAgreementOfThePapersFirstSite() throws IOException {
    SiteFolder site = folder("site");
    var csv = new StringBuilder(HEADER);
    for (int page = 0; page < 34; page++) {
      site.page(page + ".html", "0.html");
      csv.append(
          "J1,%d.html,%s,5%nJ2,%1$d.html,%s,5%n"
              .formatted(page, page < 5, page == 0 || (page >= 5 && page < 10)));
    }
    lsg("import", site).succeeded();
    lsg("evaluate", "import", file(csv.toString())).succeeded();

    JsonNode row = lsg("evaluate", "agreement", "--format", "json").json().get(0);

    assertThat(Stream.of("yesYes", "yesNo", "noYes", "noNo").map(cell -> row.get(cell).asInt()))
        .containsExactly(1, 4, 5, 24);
    assertThat(row.get("observed").asDouble()).isCloseTo(25.0 / 34, within(1e-12));
    assertThat(row.get("positive").asDouble()).isCloseTo(0.1, within(1e-12));
    assertThat(row.get("negative").asDouble()).isCloseTo(24.0 / 33, within(1e-12));
    // By chance (5 * 6 + 29 * 28) / 34² = 842 / 1156, so kappa is (850 - 842) / (1156 - 842).
    assertThat(row.get("kappa").asDouble()).isCloseTo(8.0 / 314, within(1e-12));
  }

  @Test
  void poolsSixMethods() throws IOException {
    importExample();
    Outcome pooled =
        lsg(
            "evaluate",
            "--format",
            "csv",
            "--expert",
            file("/sky/\n/sky/moon.html\n"),
            "--directory",
            file(BASE + "visit/\nhttp://other.test/\n"));
    assertThat(pooled.rows())
        .containsExactly(
            "A,expert's list,2,0,1,1,1,1",
            "B,directory's list,0,1,1,1,0,1",
            "C,index pages,1,1,4,4,1,4",
            "D,first menu targets,1,1,4,5,1,4",
            "E,scc entries,1,0,1,1,1,1",
            "F,nested entries,1,1,4,4,1,4");
    assertThat(pooled.err()).contains("no such page: 1, such as http://other.test/");
    assertThat(table("--expert", file("/visit/")).get(0)).isEqualTo("A,expert's list,1,1,1,1,0,1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/sky/\r\n\r\nvisit/index.html",
        "\ufeffEntry pages, 01/02/2027\n\nName;Page;Note\nSky;/sky/;first\n;;\nVisit;visit/;\n",
        "date,page\n01/02/2027,HTTP://EXAMPLE-SITE.INVALID/sky/\n01/02/2027,\"/visit/\"",
        "n/a\thttp://example-site.invalid/sky/#top\nn/a\thttp://example-site.invalid/visit/"
      })
  void scoresAgainstAListAsPeopleSaveIt(String list) throws IOException {
    importExample();
    assertThat(table("--gold", file(list)))
        .contains("gold,A,0,0,0,,0.0,0.0", "gold,F,4,4,2,0.5,1.0,0.6666666666666666");
  }

  @Test
  void refusesAGoldListWithAPageThatIsNotThere() throws IOException {
    importExample();
    lsg("evaluate", "--gold", file("/sky/mon.html")).failed(1, "sky/moon.html");
    lsg("evaluate", "--gold", file("nothing here")).failed(1, "lists no pages");
    lsg("evaluate", "scores").failed(1, "has been judged yet");
  }

  @Test
  void theSweepPicksWhatAnAnalysisWithThoseExponentsWould() throws IOException {
    importExample();
    for (String exponents : List.of("0,0,1", "3,2,1", "0,1,0")) {
      List<String> each = Pattern.compile(",").splitAsStream(exponents).toList();
      lsg("analyze", "--alpha", each.get(0), "--beta", each.get(1), "--delta", each.get(2))
          .succeeded();
      Path gold =
          file(
              String.join(
                  "\n",
                  query("CALL lsg.subsites(null, {method: 'scc'}) YIELD entry RETURN entry")));
      lsg("analyze").succeeded();
      assertThat(table("sweep", "--gold", gold))
          .hasSize(63)
          .contains(exponents + ",1,1,1,1.0,1.0,1.0");
    }
    assertThat(table("sweep", "--gold", file("/sky/moon.html")))
        .allMatch(row -> row.endsWith(",0,0.0,0.0,0.0"));
  }

  @Test
  void mergesByConfidenceAndLeavesTiesOut() throws IOException {
    importExample();
    lsg(
            "evaluate",
            "import",
            file(
                HEADER
                    + "a,/sky/,yes,7\nb,/sky/,no,3,yes\nc,/sky/,no,3\na,/visit/,yes,4\nb,/visit/,no,4\na,/,no,1"))
        .succeeded();
    assertThat(table("gold"))
        .containsExactly(
            BASE + "index.html,0,1,0,false",
            BASE + "sky/index.html,7,6,1,true",
            BASE + "visit/index.html,4,4,0,");
    assertThat(table("scores"))
        .contains("gold,F,4,2,1,0.5,1.0,0.6666666666666666", "assessor b,F,4,2,0,0.0,,0.0");
    assertThat(table("confidence"))
        .hasSize(42)
        .filteredOn(row -> row.startsWith("a,") && !row.endsWith(",0"))
        .containsExactly("a,true,4,1", "a,true,7,1", "a,false,1,1");
  }

  @Test
  void judgmentsOutliveTheirPagesAndTheSitesAddress() throws IOException {
    SiteFolder site = folder("s").page("index.html", "a.html").page("a.html").page("b.html");
    lsg("import", site).succeeded();
    lsg("evaluate", "import", file(HEADER + "J1,a.html,yes,6")).succeeded();
    Files.delete(site.root().resolve("a.html"));
    lsg("import", site).succeeded();
    assertThat(table("export")).containsExactly("J1,http://s.invalid/a.html,true,6,false,");
    assertThat(table("gold")).isEmpty();

    lsg("import", site.page("a.html"), "--base-url", "https://new.test/docs/", "--replace")
        .succeeded();
    lsg("analyze", "--tau", 0.5).succeeded();
    assertThat(table("gold")).containsExactly("https://new.test/docs/a.html,6,0,0,true");
  }

  @Test
  void dropKeepsJudgmentsUnlessToldAndAnExportBringsThemBack() throws IOException {
    importExample();
    lsg(
            "evaluate",
            "import",
            file(HEADER + ONE + "\n=J2,/,no,1,x,\"-two\nlines\"\nJ3,/,no,1,,''=quoted"))
        .succeeded();
    lsg(
            "evaluate",
            "import",
            file("assessor,url,block,coherent,missing,prominence\nJ1,/,menu-1,yes,no,7"))
        .succeeded();
    String everything = "MATCH (n:LsgEvaluation) RETURN n ORDER BY n.assessor, n.block";
    List<String> before = query(everything);
    Path pages = temporary.resolve("pages.csv");
    Path blocks = temporary.resolve("blocks.csv");
    lsg("evaluate", "export", "-o", pages).succeeded();
    lsg("evaluate", "export", "--blocks", "-o", blocks).succeeded();
    assertThat(pages).content(UTF_8).contains("'=J2", "'-two");

    lsg("drop", "example-site").failed(1, "--yes");
    assertThat(query(everything)).hasSize(4).isEqualTo(before);
    lsg("subsites").succeeded();
    lsg("drop", "example-site", "--yes").succeeded();
    assertThat(query("MATCH (n) RETURN count(n)")).containsExactly("0");

    importExample();
    lsg("evaluate", "import", pages).succeeded();
    lsg("evaluate", "import", blocks).succeeded();
    assertThat(query(everything)).isEqualTo(before);
  }

  @Test
  void anExportReplacesOnlyAFileWhoseJudgmentsAreStored() throws IOException {
    importExample();
    String judgments = HEADER + "J1,/sky/,yes,6\nJ2,/sky/,no,2\n";
    Path filled = file(judgments);
    lsg("evaluate", "export", "-o", filled).failed(1, "holds 2 judgments that this export lacks");
    lsg("evaluate", "import", file(HEADER + ONE)).succeeded();
    lsg("evaluate", "export", "-o", filled).failed(1, "holds 1 judgment that this export lacks");
    lsg("evaluate", "export", "-o", file(HEADER + "J1,/,,")).failed(1, "other than complete");
    lsg("evaluate", "import", filled, "--replace").succeeded();
    lsg("evaluate", "export", "--blocks", "-o", filled).failed(1, "holds 2 judgments");
    assertThat(filled).hasContent(judgments);
    for (String format : List.of("json", "json", "csv", "csv")) {
      lsg("evaluate", "export", "-o", filled, "--format", format).succeeded();
    }
    assertThat(filled).content(UTF_8).startsWith("\ufeffassessor,").hasLineCount(3);
    lsg("evaluate", "export", "--blocks", "-o", filled, "--replace").succeeded();
    assertThat(filled).content(UTF_8).hasLineCount(1);
  }

  @Test
  void optionsMayStandBeforeOrAfterTheAction() throws IOException {
    importExample();
    Path gold = file("/sky/");
    assertThat(table("--gold", gold, "--site", "example-site", "--max-exponent=1", "SWEEP"))
        .hasSize(7)
        .isEqualTo(table("sweep", "--max-exponent", 1, "--gold=" + gold));
    assertThat(table("--gold=" + gold)).isEqualTo(table("scores", "--gold", gold));
    lsg("evaluate", "--replace", "import", file(HEADER + ONE)).succeeded();
    lsg("evaluate", "--site", "pool").failed(1, "Unknown site 'pool'");
    lsg("evaluate", "pool", "--gold", gold).failed(2, "--gold");
    lsg("evaluate", "import").failed(2, "FILE");
    lsg("evaluate", "scors").failed(2, "scores");
    assertThat(lsg("evaluate", "--help").succeeded().out()).contains("agreement", "sweep");
  }

  @Test
  void readsJudgmentsAsSpreadsheetsSaveThem() throws IOException {
    importExample();
    for (Path saved :
        List.of(
            file(
                "sep=;\r\nMy study;;\r\n\r\nURL;Assessor ;Answer;Confidence;Comment;Mine\r\n/sky/;J1;YES;6,0;\"Grüße; a, b\";x\r\n;;;;\r\n"),
            file(
                "ASSESSOR\tURL\tANSWER\tCONFIDENCE\tCOMMENT\rJ1\tsky/index.html\tTRUE\t6\tGrüße; a, b\r",
                StandardCharsets.UTF_16))) {
      query("MATCH (n:LsgEvaluation) DELETE n");
      lsg("evaluate", "import", saved).succeeded();
      assertThat(table("export")).containsExactly(ONE);
    }
  }

  @Test
  void aFaultyFileStoresNothingAndNamesTheCause() throws IOException {
    importExample();
    lsg("evaluate", "import", file(HEADER + ONE)).succeeded();
    String start = "Title\n" + HEADER + "J9,/,no,1\n\n";
    lsg("evaluate", "import", file(start + "J9,/sky/,maybe,3"))
        .failed(1, "line 5: 'answer' must be yes or no, not 'maybe'");
    lsg("evaluate", "import", file(start + "J9,/sky/,no,8")).failed(1, "from 1 to 7");
    lsg("evaluate", "import", file(start + "J9,/sky/,no,3,,Grüße", ISO_8859_1))
        .failed(1, "CSV UTF-8");
    lsg("evaluate", "import", file(start + "J9,/sky/,no,3,,one, two"))
        .failed(1, "more cells than the header");
    lsg("evaluate", "import", file(start + "J9,/sky/,no,3,,\"open")).failed(1, "quotation mark");
    lsg("evaluate", "import", file(start + "J9,/index.html,yes,1"))
        .failed(1, "two different judgments");
    lsg("evaluate", "import", file("assessor,url\nJ9,/")).failed(1, "column 'answer'");
    Path changed = file(start + "J1,/sky/,no,3");
    lsg("evaluate", "import", changed).failed(1, "--replace");
    assertThat(table("export")).containsExactly(ONE);
    lsg("evaluate", "import", changed, "--replace").succeeded();
    assertThat(table("export")).hasSize(2).first().asString().endsWith("false,3,false,");
  }

  @Test
  void anExportGivesTheSameScoresUnderAnotherBase() throws IOException {
    importExample();
    lsg("evaluate", "--expert", file("/sky/\n/sky/moon.html"), "--directory", file("/sky/"))
        .succeeded();
    query("CALL lsg.evaluation.nominate('example-site', 'added', ['sky/stars.html'])");
    lsg("evaluate", "import", file(HEADER + ONE + "\nJ1,/visit/,no,2")).succeeded();
    List<String> scores = table("scores");
    List<String> pool = table("pool");
    assertThat(scores).contains("gold,A,2,1,1,1.0,1.0,1.0");
    Path saved = temporary.resolve("saved.csv");
    lsg("evaluate", "export", "-o", saved).succeeded();
    assertThat(Files.readAllLines(saved))
        .contains(ONE + ",A B", "\"\"," + BASE + "sky/stars.html,,,,,added");

    String other = "https://new.test/docs/";
    lsg("import", EXAMPLE, "--site", "other", "--base-url", other).succeeded();
    lsg("evaluate", "--site", "other", "--expert", file("/about.html")).succeeded();
    lsg("evaluate", "import", saved, "--site", "other").failed(1, "list A differs");
    assertThat(table("gold", "--site", "other")).isEmpty();
    assertThat(lsg("evaluate", "import", saved, "--site", "other", "--replace").succeeded().err())
        .contains(BASE + ", which was read as " + other);
    assertThat(table("scores", "--site", "other")).isEqualTo(scores);
    assertThat(table("pool", "--site", "other"))
        .map(row -> row.replace(other, BASE))
        .isEqualTo(pool);

    assertThat(
            lsg("evaluate", "import", file(HEADER + "J2,http://else.test/,no,2"), "--site", "other")
                .err())
        .contains("no such page: 1");
  }

  @Test
  void aNameInAnotherCaseIsTheSamePerson() throws IOException {
    importExample();
    Path both = file(HEADER + "Ann,/sky/,yes,6\nann,/sky/,no,2\nANN,/visit/,yes,3");
    lsg("evaluate", "import", both).succeeded();
    lsg("evaluate", "import", both).succeeded();
    assertThat(table("export")).hasSize(3);
    assertThat(table("gold"))
        .containsExactly(BASE + "sky/index.html,6,0,0,true", BASE + "visit/index.html,3,0,0,true");
    assertThat(table("agreement")).isEmpty();
    Path revised = file(HEADER + "aNN,/sky/,no,1");
    lsg("evaluate", "import", revised).failed(1, "has already judged");
    lsg("evaluate", "import", revised, "--replace").succeeded();
    assertThat(table("gold")).contains(BASE + "sky/index.html,0,1,0,false");
  }

  @Test
  void aJudgmentFollowsItsBlockWhenTheMenuChanges() throws IOException {
    String menu =
        "CALL lsg.links('s', 'a.html') YIELD block, url WHERE url ENDS WITH '/b.html' RETURN block";
    lsg("import", withMenu("index", "a", "b", "c")).succeeded();
    String before = query(menu).get(0);
    lsg(
            "evaluate",
            "import",
            file(
                "assessor,url,block,coherent,missing,prominence\nJ1,a.html,"
                    + before
                    + ",yes,no,7"))
        .succeeded();
    Path saved = temporary.resolve("blocks.csv");
    lsg("evaluate", "export", "--blocks", "-o", saved).succeeded();

    query("MATCH (n:BlockJudgment) REMOVE n.links"); // As format 1 has it.
    lsg("import", withMenu("index", "a", "b", "c", "d")).succeeded();
    String after = query(menu).get(0);
    assertThat(after).isNotEqualTo(before);
    String row =
        "J1,http://s.invalid/a.html,"
            + after
            + ",true,false,7,,index.html a.html b.html c.html d.html";
    assertThat(table("export", "--blocks")).containsExactly(row);
    query("MATCH (n:LsgEvaluation) DELETE n");
    lsg("evaluate", "import", saved).succeeded();
    assertThat(table("export", "--blocks")).containsExactly(row);
    lsg("evaluate", "export", "--blocks", "-o", saved).succeeded();
  }

  private SiteFolder withMenu(String... pages) {
    SiteFolder site = folder("s");
    String items =
        Stream.of(pages)
            .map(page -> "<li><a href=%s.html>%s</a>".formatted(page, page))
            .collect(Collectors.joining());
    Stream.of(pages)
        .forEach(
            page ->
                site.file(
                    page + ".html",
                    "<title>%s</title><nav><ul>%s</ul></nav>".formatted(page, items)));
    return site;
  }
}
