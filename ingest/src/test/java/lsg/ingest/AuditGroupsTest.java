package lsg.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lsg.insight.audit.FindingRow;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;

class AuditGroupsTest extends AuditCase {
  @Test
  void aTargetThatManyPagesCiteIsOneFindingWithThemAll() throws IOException {
    file("logo.png", "");
    page("index.html", "<img src='logo.png'>" + cite("gone.png"));
    page("about.html", cite("gone.png", "gone.png"));
    page("news.html", "<img src='gone.png'>");
    assertThat(faults()).containsExactly("broken-link /gone.png 3");
    FindingRow row = audit().get(0);
    assertThat(row.affected())
        .containsExactly(BASE + "about.html", BASE + "index.html", BASE + "news.html");
    assertThat(row.fix()).contains("link");
    assertThat(row.detail()).doesNotContain("404");
  }

  @Test
  void onePagesManyBrokenLinksAreOneFinding() throws IOException {
    page("about.html", cite(numbered("gone%d.html", 30)));
    page("news.html", cite("typo.html"));
    assertThat(faults())
        .containsExactlyInAnyOrder("broken-link /about.html 1", "broken-link /typo.html 1");
    assertThat(audit()).anyMatch(row -> row.urls().size() == 30);
  }

  @Test
  void aMissingFolderIsOneFindingForLinksAndAssets() throws IOException {
    file("files/here/ok.png", "");
    page(
        "index.html",
        "<img src='files/here/ok.png'><img src='files/old/a.png'>"
            + cite("files/old/2019/b.pdf", "files/c.pdf"));
    page("about.html", cite("files/old/d.pdf"));
    assertThat(faults()).containsExactly("broken-link /files/old/ 2", "broken-link /files/c.pdf 1");
  }

  @Test
  void aLinkOfTheTemplateIsOneFindingWhereverItLeads() throws IOException {
    page("index.html", cite(numbered("p%d.html", 6)));
    for (String name : numbered("p%d", 6)) {
      page(name + ".html", "<div class='tools'><a href='" + name + ".pdf'>Print</a></div>");
    }
    assertThat(faults()).containsExactly("broken-link /p1.pdf 6");
    assertThat(audit().get(0).detail())
        .startsWith("6 link targets are broken, all behind the label 'Print'");
  }

  @Test
  void whatFiresOnMostOfASiteIsSaidOnce() throws IOException {
    page("index.html", cite(numbered("p%d.html", 30)));
    for (String name : numbered("p%d", 30)) {
      page(name + ".html", "<img src='" + name + ".png'>" + cite(name + "-gone.html"));
    }
    assertThat(faults())
        .containsExactly("broken-link /p1-gone.html 30", "missing-asset /p1.png 30");
    for (String name : numbered("lost%d/page.html", 40)) {
      page(name, "");
    }
    assertThat(audit("orphan")).singleElement().matches(row -> row.pages() == 40);
  }

  @Test
  void filesOfOneNameFolderOrTypeAreOneFinding() throws IOException {
    page("index.html", cite(numbered("files/p%d/index.html", 100)));
    for (int page = 1; page <= 100; page++) {
      String href =
          page <= 5
              ? "feed"
              : page <= 15 ? "../" + page + ".pdf" : page <= 27 ? page + ".zip" : "/";
      page(
          "files/p" + page + "/index.html",
          "<p>There is more in <a href='%s'>part %d</a> for those who care.".formatted(href, page));
    }
    assertThat(audit("broken-link").stream().map(row -> row.detail().replaceFirst(":.*", "")))
        .containsExactly(
            "12 link targets are broken, all .zip files in /files/",
            "10 link targets are broken, all in /files/",
            "5 link targets are broken, all named 'feed'");
  }

  @Test
  void aDetailSpellsUrlsForAReader() throws IOException {
    page("about.html", cite("alt/über uns.html", "alt/a%0Ab.html", "alt"));
    assertThat(audit("broken-link"))
        .singleElement()
        .extracting(FindingRow::detail)
        .asString()
        .contains("über uns.html", "a%0Ab.html", "/alt");
  }

  @Test
  void theOrderIsBySeverityThenPagesThenRank() throws IOException {
    page("index.html", cite("far.html", "#nowhere", "z-near.html"));
    page("about.html", cite("#nowhere", "zz-twice.html"));
    page("news.html", cite("#nowhere", "zz-twice.html"));
    page("far.html", cite("a-far.html"));
    assertThat(faults())
        .containsExactly(
            "broken-link /zz-twice.html 2",
            "broken-link /z-near.html 1",
            "broken-link /a-far.html 1",
            "broken-fragment /about.html#nowhere 3");
  }

  @Test
  void anIdOutlastsChangesToTheRestOfTheSite() throws IOException {
    page("news.html", cite("gone.html"));
    String id = audit().get(0).id();
    page("about.html", cite("also-gone.html", "gone.html", "added.html"));
    page("added.html", "");
    assertThat(audit("broken-link").stream().map(FindingRow::id))
        .hasSize(2)
        .doesNotHaveDuplicates()
        .startsWith(id);
  }

  @Test
  void aFindingHasTheSectionOfItsPages() throws IOException {
    PathUtils.copyDirectory(Path.of("../example-site"), folder);
    Path moon = folder.resolve("sky/moon.html");
    Files.writeString(moon, Files.readString(moon) + cite("gone.html"));
    assertThat(audit("broken-link").get(0).section())
        .isEqualTo("Hilltop Observatory > The night sky");
  }

  @Test
  void aMissingScriptIsNoMissingFolder() throws IOException {
    page("about.html", cite(numbered("login?from=%d", 3)));
    assertThat(audit("broken-link")).hasSize(3);
  }
}
