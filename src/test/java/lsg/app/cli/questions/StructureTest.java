package lsg.app.cli.questions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import lsg.SiteFolder;
import lsg.app.cli.CommandTest;
import org.junit.jupiter.api.Test;

/** The kinds, reasons, confidences and menus that an analysis stores. */
class StructureTest extends CommandTest {
  private static final String MENU =
      """
      <header><nav><ul><li><a href="/">Home</a></li>
      <li><span>Drinks</span><ul><li><a href="/tea.html">Tea</a></li><li><a href="/milk.html">Milk</a></li>
      <li><a href="/juice.html">Juice</a></li><li><a href="/cocoa.html">Cocoa</a></li></ul></li>
      <li><a href="/about.html">About</a></li></ul></nav></header>
      """;

  private SiteFolder cafe() {
    SiteFolder site = folder("cafe");
    for (String name : List.of("index", "tea", "milk", "juice", "cocoa", "about")) {
      site.file(
          name + ".html",
          "<title>The " + name + " page</title>" + MENU + "<main><h1>" + name + "</h1></main>");
    }
    return site;
  }

  @Test
  void aMenuKeepsItsLevelsAndItsLabels() {
    lsg("import", cafe()).succeeded();
    assertThat(
            query(
                "CALL lsg.menus('cafe') YIELD role, level, position, text, url, pages RETURN role, level, position, text, url IS NULL, pages"))
        .containsExactly(
            "main-menu,0,0,Home,false,6",
            "main-menu,0,1,Drinks,true,6",
            "main-menu,1,2,Tea,false,6",
            "main-menu,1,3,Milk,false,6",
            "main-menu,1,4,Juice,false,6",
            "main-menu,1,5,Cocoa,false,6",
            "main-menu,0,6,About,false,6");
    assertThat(lsg("menus").succeeded().out())
        .contains("\nmain-menu  Home", "\n           Drinks", "\n             Tea");
    lsg("menus", "--role", "main").failed(1, "The nearest known one is 'main-menu'");
  }

  @Test
  void aPageUnderALabelIsAChildOfThePageAboveThatAndSaysWhy() throws IOException {
    lsg("import", cafe()).succeeded();
    String why = "It is under 'Drinks' because the main menu shows it there.";
    var context = lsg("context", "milk.html", "--format", "json").json().get(0);
    assertThat(context.get("parent").get("title").asText()).isEqualTo("The index page");
    assertThat(context.get("reason").asText()).isEqualTo(why);
    assertThat(lsg("context", "milk.html").out()).endsWith("\n\n" + why + "\n");
    assertThat(lsg("context", "/", "--format", "json").json().get(0).get("reason").isNull())
        .isTrue();
  }

  @Test
  void subsitesComeInTheOrderOfTheMenuWithAConfidence() {
    lsg("import", EXAMPLE).succeeded();
    assertThat(
            query(
                "CALL lsg.subsites() YIELD name, level, confidence WHERE level = 1 RETURN name, 0.5 < confidence <= 1"))
        .containsExactly("Visit,true", "The night sky,true", "Telescopes,true");
  }

  @Test
  void aPageThatTurnsIntoAResourceAndBackHasTheKindOfEach() {
    String kind = "MATCH (n:Lsg) WHERE n.url ENDS WITH '/about.html' RETURN n:Page, n.kind";
    lsg("import", cafe()).succeeded();
    assertThat(query(kind)).containsExactly("true,item");
    lsg("import", cafe().redirect("about.html", "tea.html")).succeeded();
    assertThat(query(kind)).containsExactly("false,redirect");
    lsg("import", cafe()).succeeded();
    assertThat(query(kind)).containsExactly("true,item");
  }
}
