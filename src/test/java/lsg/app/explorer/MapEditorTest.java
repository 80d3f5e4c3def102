package lsg.app.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import lsg.SiteFolder;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.print.PrintOptions;
import org.xml.sax.InputSource;

class MapEditorTest extends BrowserCase {
  private static final String CARDS = "a.card b";

  @BeforeEach
  void importSite() {
    lsg("import", EXAMPLE, "--base-url", "https://example.org/").succeeded();
  }

  private static WebElement link(String text) {
    return browser.findElement(By.xpath("//main//a[starts-with(., '" + text + "')]"));
  }

  @Test
  void theMapIsCorrectedByKeyboardAndEachStepIsUndone() {
    explore("");
    List<String> before = texts(CARDS);
    link("The night sky").sendKeys(Keys.F2);
    type("A > B", Keys.ENTER);
    assertThat(find("dialog [role=alert]").getText()).contains("lone '>'");
    enter("name", "<b>Sky");
    assertThat(texts(CARDS)).contains("<b>Sky");
    assertThat(browser.switchTo().activeElement().getText()).startsWith("<b>Sky");
    type("g");
    type("tele", Keys.ENTER);
    assertThat(texts(".done")).containsExactly("Merged '<b>Sky' (8 pages) into 'Telescopes'.");
    link("Contact").sendKeys("s");
    enter("name", "Write");
    link("About").sendKeys("m");
    enter("target", "/contact.html");
    assertThat(texts("a.card .line")).anyMatch(line -> line.startsWith("Write2 pages"));
    link("Telescopes").sendKeys(Keys.ENTER);
    settle();
    press("Dissolve");
    assertThat(texts(CARDS)).hasSize(2);
    assertThat(texts("[aria-label=Corrections] li")).hasSize(5);
    for (int step = 0; step < 5; step++) {
      find("main").sendKeys(Keys.chord(Keys.CONTROL, "z"));
      settle();
    }
    assertThat(texts(CARDS)).isEqualTo(before);
    assertThat(texts(".news *")).isEmpty();
  }

  @Test
  void aSectionIsDraggedOntoAnother() {
    explore("");
    new Actions(browser)
        .clickAndHold(link("Telescopes"))
        .moveByOffset(20, 0)
        .moveToElement(link("The night sky"))
        .moveByOffset(5, 0)
        .release()
        .perform();
    waitFor("document.querySelector('.done')");
    assertThat(texts(".glimpse b")).containsExactly("Telescopes");
    press("Remove");
    assertThat(texts(".glimpse b")).isEmpty();
    press("Redo");
    assertThat(texts(".glimpse b")).containsExactly("Telescopes");
  }

  @Test
  void theLeastSureSectionsComeFirst() {
    query(
        "MATCH (s:Subsite {method: 'nested'}) SET s.confidence = CASE s.name WHEN 'Telescopes' THEN 0.2 WHEN 'The night sky' THEN 0.5 ELSE 1.0 END");
    explore("");
    assertThat(texts("[aria-label='Least sure sections'] a"))
        .containsExactly("Telescopes", "The night sky");
  }

  @Test
  void theExplorerAndEachFileHaveTheSameDiagram() throws Exception {
    lsg("correct", "rename", "sky/", "<i>[Sky] & *stars*").succeeded();
    explore("view=diagram&levels=99");
    List<String> names = texts(".diagram title");
    assertThat(names).contains("<i>[Sky] & *stars*", "Telescopes");
    for (String ending : List.of("svg", "drawio", "md")) {
      lsg("export", "tree", "-o", temporary.resolve("map." + ending)).succeeded();
    }
    assertThat(Files.readAllLines(temporary.resolve("map.md")))
        .hasSize(names.size() + 1)
        .contains(
            "- **[\\<i\\>\\[Sky\\] \\& \\*stars\\*](<https://example.org/sky/index.html>)** (8 pages)");
    XPath path = XPathFactory.newInstance().newXPath();
    var drawing = new InputSource(temporary.resolve("map.drawio").toUri().toString());
    assertThat(
            path.evaluate(
                "count(//mxCell[@source = //mxCell/@id][@target = //mxCell/@id])", drawing))
        .isEqualTo(String.valueOf(names.size() - 1));
    assertThat(path.evaluate("//mxCell[contains(@value, 'Sky')]/@value", drawing))
        .isEqualTo("<b>&lt;i&gt;[Sky] &amp; *stars*</b><br>8 pages");
    browser.get(temporary.resolve("map.svg").toUri().toString());
    assertThat(texts("svg > * > title")).isEqualTo(names);
    lsg("export", "tree", "-o", temporary.resolve("map.png")).failed(2, "Unknown format 'png'");
  }

  @Test
  void theReportOpensWithASummaryAndPrintsWhole() throws Exception {
    SiteFolder site = folder("site");
    PathUtils.copyDirectory(EXAMPLE, site.root());
    for (String name :
        List.of(
            "sky/moon", "sky/stars", "visit/cafe", "visit/hours", "telescopes/radio", "about")) {
      Files.writeString(
          site.root().resolve(name + ".html"),
          "<p><a href='gone-%1$s/%1$s.html'>%1$s</a> or <a href='#%1$s'>here</a>"
              .formatted(name.replace('/', '-')),
          StandardOpenOption.APPEND);
    }
    lsg("import", site, "--site", "faulty", "--base-url", "https://example.org/").succeeded();
    Path report = temporary.resolve("report.html");
    lsg("report", "--site", "faulty", "-o", report).succeeded();
    open(report.toUri());
    assertThat(texts(".summary dd"))
        .contains("https://example.org/")
        .anyMatch(text -> text.matches("\\d+ \\w+ 20\\d\\d"));
    assertThat(texts(".summary .diagram title")).contains("Telescopes");
    assertThat(texts(".summary li")).hasSize(10);
    press("Site map");
    assertThat(find("main").getText())
        .doesNotContainIgnoringCase("subsite")
        .doesNotContain("Rename");
    waitFor("document.getElementById('print')");
    browser.executeScript(
        "addEventListener('beforeprint', () => window.printed = [...document.querySelectorAll('.paper article')].map(each => each.textContent))");
    browser.print(new PrintOptions());
    List<String> sheets =
        ((List<?>) browser.executeScript("return printed")).stream().map(String::valueOf).toList();
    assertThat(sheets).hasSize(6).noneMatch(text -> text.contains("ubsite"));
    assertThat(sheets.get(5)).startsWith("Audit").contains("gone-visit-cafe");
    assertThat(texts(".paper")).isEmpty();
  }
}
