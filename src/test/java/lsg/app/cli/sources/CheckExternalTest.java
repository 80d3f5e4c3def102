package lsg.app.cli.sources;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import lsg.WebServer;
import lsg.app.cli.CommandTest;
import lsg.app.cli.Outcome;
import org.junit.jupiter.api.Test;

class CheckExternalTest extends CommandTest {
  private static final String FINDINGS =
      "CALL lsg.audit($site) YIELD check, url, detail RETURN check, split(url, '/')[3], detail";

  private static String closedOrigin() {
    try (var gone = new WebServer()) {
      return gone.origin();
    }
  }

  private Outcome importLinks(List<String> options, String... hrefs) {
    return lsg(
            "import",
            folder("site").page("index.html", hrefs),
            "--base-url",
            "http://127.0.0.1:1/",
            options)
        .succeeded();
  }

  @Test
  void otherHostsAreAskedOnlyOnRequestOnceAndAsRobotsTxtAllows() {
    try (var other = new WebServer()) {
      other
          .on("/robots.txt", WebServer.text("text/plain", "User-agent: *\nDisallow: /private"))
          .page("/fine")
          .on("/moved", WebServer.redirect("/lost"));
      other.on("/lost", WebServer.status(410)).on("/shy", WebServer.status(403));
      String[] hrefs =
          Stream.concat(
                  Stream.of("/fine", "/fine#again", "/moved", "/shy", "/private")
                      .map(path -> other.origin() + path),
                  Stream.of(closedOrigin() + "/down"))
              .toArray(String[]::new);
      importLinks(List.of(), hrefs);
      assertThat(other.targets()).isEmpty();
      assertThat(query(FINDINGS))
          .singleElement()
          .asString()
          .contains("unchecked", "5 link targets");

      assertThat(importLinks(List.of("--check-external"), hrefs).err())
          .contains("Checked 4 of 5 link targets");
      assertThat(other.targets()).containsExactly("/fine", "/moved", "/lost", "/shy");
      assertThat(query(FINDINGS))
          .hasSize(3)
          .contains(
              "broken-link,moved,The link 'link' leads to a URL that gets status 410.",
              "broken-link,down,The link 'link' leads to a URL that gets no answer.")
          .anyMatch(finding -> finding.contains("2 link targets could not be judged"));
    }
  }

  @Test
  void aCrawlAsksForAssetsOnlyOnRequestOnceAndAsRobotsTxtAllows() {
    try (var site = new WebServer()) {
      String assets =
          "<img src='/ok.png'><img src='/gone.png'><script src='/private/a.js'></script>";
      site.on("/robots.txt", WebServer.text("text/plain", "User-agent: *\nDisallow: /private"))
          .on("/", WebServer.html("<title>Home</title><a href='/a'>A</a>" + assets))
          .on("/a", WebServer.html("<title>A</title><a href='/'>Home</a>" + assets))
          .on("/ok.png", WebServer.text("image/png", "png"));
      lsg("import", site, "--delay", 0).succeeded();
      assertThat(site.targets()).noneMatch(target -> target.endsWith(".png"));
      assertThat(query(FINDINGS)).noneMatch(finding -> finding.startsWith("missing-asset"));

      assertThat(lsg("import", site, "--delay", 0, "--check-assets").succeeded().err())
          .contains("Checked 2 of 3 assets.");
      assertThat(site.targets())
          .containsOnlyOnce("/ok.png", "/gone.png")
          .doesNotContain("/private/a.js");
      assertThat(
              query(
                  "CALL lsg.audit($site, {only: ['missing-asset']}) YIELD url, pages RETURN split(url, '/')[3], pages"))
          .containsExactly("gone.png,2");
    }
  }

  @Test
  void whenNoHostAnswersNothingIsCalledBroken() {
    importLinks(List.of("--check-external"), closedOrigin() + "/down");
    assertThat(query(FINDINGS)).singleElement().asString().startsWith("unchecked,down");
  }
}
