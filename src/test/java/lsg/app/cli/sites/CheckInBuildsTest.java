package lsg.app.cli.sites;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.xml.parsers.DocumentBuilderFactory;
import lsg.app.cli.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class CheckInBuildsTest {
  @TempDir Path temporary;

  private Path page(String name, String body) throws IOException {
    Path file = temporary.resolve("site").resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, "<title>" + name + "</title><p>Words.</p>" + body);
  }

  private void homeLinksTo(int... gone) throws IOException {
    page(
        "index.html",
        Arrays.stream(gone)
            .mapToObj("<p><a href='gone%d'>Gone</a>"::formatted)
            .collect(Collectors.joining()));
  }

  private Outcome check(Object... arguments) {
    return Outcome.of(Map.of(), "check", temporary.resolve("site"), List.of(arguments));
  }

  @Test
  void aBaselineLetsOldFaultsPassAndNoNewOneEvenInAKnownGroup() throws IOException {
    homeLinksTo(1, 2, 3, 4, 5, 6);
    Path known =
        Files.writeString(
            temporary.resolve("known.json"), check("--show", "audit", "--format", "json").out());
    Object[] gate = {
      "--baseline",
      known,
      "--fail-on",
      "notice",
      "--show",
      "audit",
      "--base-url",
      "https://preview.test/"
    };
    assertThat(check(gate).succeeded().err()).contains("Left out 1 finding", "Nothing to fix.");
    homeLinksTo(1, 2);
    check(gate).succeeded();
    homeLinksTo(1, 2, 3, 4, 5, 7);
    Outcome tripped = check(gate);
    assertThat(tripped.status()).isEqualTo(3);
    assertThat(tripped.out()).contains("New: https://preview.test/gone7. 6 link targets");
  }

  @Test
  void aBaselineMustBeAnAudit() throws IOException {
    homeLinksTo(1);
    Path file = temporary.resolve("known.json");
    check("--baseline", file).failed(1, "does not exist");
    for (String text : List.of("", "[{", "{}", "[1]", check("--format", "json").out())) {
      check("--baseline", Files.writeString(file, text)).failed(1, "is not what");
    }
  }

  @Test
  void checksAreChosenByName() throws IOException {
    page("index.html", "<a href='gone'>Gone</a><a href='#no'>No</a>");
    assertThat(check("--only", "broken-fragment", "--fail-on", "error").succeeded().out())
        .contains("broken-fragment")
        .doesNotContain("broken-link");
    assertThat(check("--skip", "broken-link,broken-fragment").err()).contains("Nothing to fix.");
    assertThat(
            Outcome.of(
                    Map.of(), "check", "--skip", "orphan", "broken-link", temporary.resolve("site"))
                .out())
        .contains("broken-fragment")
        .doesNotContain("broken-link");
    check("--only", "broken-links").failed(2, "'broken-link'");
    check("--format", "junit", "--show", "subsites").failed(2, "audit alone");
  }

  @Test
  void annotationsAndJunitNameTheSourceFile() throws Exception {
    page("index.html", "<a href='a,%20b.html'>On</a>");
    Path file =
        page("a, b.html", "<a href='gone'>100% &lt;sure&gt;\n::error::\uffff</a>").toRealPath();
    assertThat(check("--format", "github", "--only", "broken-link").out().lines())
        .singleElement()
        .asString()
        .startsWith(
            "::error file=" + file.toString().replace(",", "%2C") + ",title=broken-link::http")
        .contains("%0AThe link '100%25 <sure> ::error::");
    String xml = check("--format", "junit", "--only", "broken-link").out();
    Element suite =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(xml)))
            .getDocumentElement();
    assertThat(suite.getAttribute("failures")).isEqualTo("1");
    var test = (Element) suite.getElementsByTagName("testcase").item(0);
    assertThat(test.getAttribute("file")).isEqualTo(file.toString());
    assertThat(test.getTextContent()).contains("100% <sure>");
  }
}
