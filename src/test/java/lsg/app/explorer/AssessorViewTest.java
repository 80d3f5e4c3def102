package lsg.app.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

class AssessorViewTest extends BrowserCase {
  @BeforeEach
  void importExample() {
    lsg("import", EXAMPLE).succeeded();
    explore("");
    script("sessionStorage.clear()");
  }

  private static void judge(String... answers) {
    for (String keys : answers) {
      type(keys, Keys.ENTER);
      settle();
    }
  }

  private static String page() {
    return find("[name=page]").getDomProperty("value");
  }

  @Test
  void twoAssessorsJudgeThePoolByKeyboardAndGetTheirTables() {
    explore("view=evaluate");
    enter("assessor", "J1");
    assertThat(texts(".candidates small"))
        .containsExactly(
            "/about.html",
            "/index.html",
            "/sky/index.html",
            "/telescopes/index.html",
            "/visit/index.html");
    // The second judgment is typed before the first has been saved.
    type("n7", Keys.ENTER, "y2acnot sure, 1", Keys.ENTER);
    waitFor("document.querySelector('h2').textContent.includes('2 of 5')");
    explore("view=evaluate&assessor=j1");
    assertThat(page()).isEqualTo("/sky/index.html");
    judge("y7", "y6", "y5");
    assertThat(find("main").getText()).contains("5 of 5 judged", "You have judged them all.");

    explore("view=evaluate&assessor=J2");
    assertThat(texts(".candidates .size")).containsOnly("");
    assertThat(texts("main > :not(.cypher)").toString())
        .doesNotContain("J1", "not sure", "nested", "scc");
    judge("y");
    assertThat(page()).isEqualTo("/about.html");
    judge("n6", "n5", "y7", "y7", "n1");

    explore("view=evaluate&results=all");
    // By chance (4 * 2 + 1 * 3) / 25, so kappa is (15 - 11) / (25 - 11).
    assertThat(texts("[aria-label=agreement] td"))
        .containsExactly("J1", "J2", "2", "2", "0", "1", "0.60", "0.50", "0.33", "0.29");
    assertThat(texts("[aria-label=gold] td:nth-child(2)"))
        .containsExactly("no", "no", "yes", "yes", "yes");
    assertThat(texts("[aria-label=scores] tr:nth-child(6) td"))
        .containsExactly("gold", "F", "4", "4", "3", "0.75", "1.00", "0.86");
    assertThat(texts(".chart")).hasSize(4);
    assertThat(texts("[aria-label=comments] td"))
        .containsExactly("/index.html", "J1", "yes", "2", "not sure, 1");
    assertThat(lsg("evaluate", "export").rows())
        .hasSize(10)
        .contains("J1,http://example-site.invalid/index.html,true,2,true,\"not sure, 1\"");
  }

  @Test
  void anAssessorLooksAroundAndAddsACandidate() {
    explore("view=evaluate&assessor=J1&page=sky/");
    waitFor("document.querySelectorAll('.thumbnail iframe').length === 9");
    assertThat(find("main").getText()).contains("“The night sky” on", "Children (7)");
    int width = find(".thumbnail").getSize().getWidth();
    type("]");
    assertThat(find(".thumbnail").getSize().getWidth()).isGreaterThan(width);

    waitFor(
        "document.querySelector('.preview iframe').contentDocument.querySelector('[data-lsg-link]')");
    browser.switchTo().frame(find(".preview iframe")).findElement(By.linkText("The Moon")).click();
    browser.switchTo().defaultContent();
    waitFor("document.querySelector('[name=add]')");
    assertThat(texts("[aria-label='Pages visited'] a")).hasSize(2);
    type("+");
    waitFor("document.querySelector('[name=answer]')");
    type("m");
    assertThat(texts(".branches .line")).containsExactly("Visit1", "The night sky2", "Telescopes1");
    type("j");
    assertThat(page()).isEqualTo("/telescopes/index.html");
    assertThat(lsg("evaluate", "pool", "--format", "csv").rows())
        .contains("http://example-site.invalid/sky/moon.html,\"[\"\"added\"\"]\"");
  }

  @Test
  void aDraftOutlivesALookAroundAndATypo() {
    explore("view=evaluate&assessor=J1&page=sky/");
    type("y3cperhaps", Keys.ESCAPE, "m");
    type("j");
    type("k");
    enter("page", "sky/mon.html");
    assertThat(find("form .problem").getText()).contains("no page “sky/mon.html”");
    assertThat(find("[name=comment]").getDomProperty("value")).isEqualTo("perhaps");
    assertThat(texts("label:has(:checked):not(:has(select))")).containsExactly("Yes", "3");
    press("/sky/moon.html");
    assertThat(page()).isEqualTo("/sky/moon.html");
  }

  @Test
  void thePageAnalyserAsksAboutBlocks() {
    explore("view=analyser");
    press("site menu");
    press("Judge this block");
    enter("assessor", "J1");
    for (String answer :
        List.of("coherent][value=true", "missing][value=false", "prominence][value='6'")) {
      find("[name=" + answer + "]").sendKeys(Keys.SPACE);
    }
    press("Save");
    open(browser.getCurrentUrl());
    assertThat(find("[name=prominence]:checked").getDomAttribute("value")).isEqualTo("6");
    assertThat(lsg("evaluate", "export", "--blocks").rows())
        .singleElement()
        .asString()
        .startsWith("J1,")
        .contains(",true,false,6,,index.html ");
  }
}
