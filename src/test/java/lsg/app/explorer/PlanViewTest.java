package lsg.app.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class PlanViewTest extends BrowserCase {
  private static void pressLabelled(String label) {
    find("[aria-label='" + label + "']").sendKeys(Keys.ENTER);
    waitFor("!document.querySelector(\"[aria-label='" + label + "']\")");
    settle();
  }

  @Test
  void aPlanIsMadeInTheMenuAndKeptInTheAddress() {
    lsg("import", EXAMPLE).succeeded();
    explore("view=plan");
    pressLabelled("Remove: Telescopes");
    enter("item", "sky/moon.html");
    waitFor("document.querySelector('.plan-menu ins')");

    open(browser.getCurrentUrl());
    assertThat(texts(".plan-menu del")).containsExactly("Telescopes");
    assertThat(texts(".plan-menu ins")).containsExactly("/sky/moon.html");
    assertThat(texts(".plan-losers a")).first().isEqualTo("Telescopes");
    assertThat(texts(".plan-winners a")).first().isEqualTo("The night sky");
    assertThat(texts(".tiles dd").get(1)).isEqualTo("1");

    enter("item", "nowhere.html");
    waitFor("document.querySelector('.news .problem')");
    assertThat(find(".news").getText()).contains("Unknown page");
    pressLabelled("Undo: Telescopes");
    assertThat(texts("[aria-label=plan] tbody tr")).hasSize(1);
  }

  @Test
  void aPlanThatNoLongerFitsCanBeMended() {
    lsg("import", EXAMPLE).succeeded();
    explore("view=plan&plan=" + URLEncoder.encode("[[\"remove-page\",\"gone.html\"]]", UTF_8));
    assertThat(find(".problem").getText()).contains("Unknown page");
    pressLabelled("Undo: gone.html");
    assertThat(texts(".problem")).isEmpty();
  }
}
