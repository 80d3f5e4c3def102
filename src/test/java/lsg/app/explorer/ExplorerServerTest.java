package lsg.app.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.Socket;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lsg.SiteFolder;
import lsg.WebServer;
import org.junit.jupiter.api.Test;

class ExplorerServerTest extends ExplorerCase {
  private static final String HOME = EXPLORER.link().getPath();
  private static final String HOST = "Host: " + EXPLORER.link().getAuthority();
  private static final String STYLED =
      "<link rel=stylesheet href=/look.css><title>Home</title><a href=a.html>A</a> <a href='http://[bad'>No</a> <a href=a.html>Again</a>";

  private record Answer(int status, String headers, String body) {}

  private static Answer send(String line, String body, String... headers) throws IOException {
    try (var socket = new Socket(EXPLORER.link().getHost(), EXPLORER.link().getPort())) {
      String head =
          line
              + " HTTP/1.0\r\n"
              + String.join("\r\n", headers)
              + "\r\nContent-Length: "
              + body.getBytes(UTF_8).length;
      socket.getOutputStream().write((head + "\r\n\r\n" + body).getBytes(UTF_8));
      String[] parts =
          new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
      return new Answer(Integer.parseInt(parts[0].substring(9, 12)), parts[0], parts[1]);
    }
  }

  private static JsonNode call(String action, Map<String, String> given) throws IOException {
    var json = new ObjectMapper();
    return json.readTree(
        send("POST " + HOME + action, json.writeValueAsString(given), HOST).body());
  }

  private static JsonNode preview(String page) throws IOException {
    return call("preview", Map.of("site", "s", "page", page));
  }

  /** The address from which the home page's preview loads files, up to the URL. */
  private static String assets() throws IOException {
    Matcher address =
        Pattern.compile("/\\w+/assets\\?site=s&amp;url=")
            .matcher(preview("/").at("/result/markup").asText());
    assertThat(address.find()).isTrue();
    return address.group().replace("&amp;", "&");
  }

  private static Answer asset(String url) throws IOException {
    return send("GET " + assets() + URLEncoder.encode(url, UTF_8), "", HOST);
  }

  private SiteFolder styledFolder() {
    return folder("site")
        .file("index.html", STYLED)
        .page("a.html", "index.html")
        .file("look.css", "a { background: url('img/dot.svg') }");
  }

  private static void importAsS(Object source, Object... options) {
    lsg("import", source, "--site", "s", List.of(options)).succeeded();
  }

  @Test
  void needsItsTokenAndItsOwnHostAndOrigin() throws IOException {
    assertThat(send("GET " + HOME, "", HOST).status()).isEqualTo(200);
    assertThat(
            send(
                    "POST " + HOME + "ask/sites",
                    "{}",
                    HOST,
                    "Origin: http://" + EXPLORER.link().getAuthority())
                .body())
        .isEqualTo("{\"result\":[]}");
    for (Answer refused :
        List.of(
            send("GET /", "", HOST),
            send("GET /" + "0".repeat(32) + "/", "", HOST),
            send("POST /ask/sites", "{}", HOST),
            send("GET " + HOME, "", "Host: rebound.test:" + EXPLORER.link().getPort()),
            send("POST " + HOME + "ask/sites", "{}", HOST, "Origin: http://other.test"),
            send("POST " + HOME + "ask/sites", "{}", HOST, "Origin: null"))) {
      assertThat(refused.status()).isEqualTo(403);
      assertThat(refused.body()).doesNotContain(HOME);
    }
  }

  @Test
  void runsOnlyTheQueriesOfItsViews() throws IOException {
    assertThat(call("ask/site-s", Map.of()).path("error").asText())
        .startsWith("Unknown query 'site-s'");
    assertThat(call("ask/audit", Map.of("site", "none")).path("error").asText())
        .startsWith("Unknown site 'none'");
    assertThat(send("POST " + HOME + "ask/sites", "[", HOST).body())
        .contains("must be a JSON object");
  }

  @Test
  void numbersThePreviewsLinksAsTheyAreStored() throws IOException {
    importAsS(styledFolder());
    JsonNode shown = preview("/").path("result");
    assertThat(shown.path("current").asBoolean()).isTrue();
    assertThat(shown.path("markup").asText())
        .contains("data-lsg-link=\"0\">A<", "data-lsg-link=\"1\">Again<")
        .doesNotContain(HOME);
  }

  @Test
  void saysWhenTheSourceHasChangedOrGone() throws IOException {
    SiteFolder site = styledFolder();
    importAsS(site);
    assertThat(preview("a.html").at("/result/unchanged").asBoolean()).isTrue();
    site.page("a.html", "elsewhere.html");
    assertThat(preview("a.html").at("/result/unchanged").asBoolean(true)).isFalse();
    site.page("a.html", "index.html", "index.html");
    assertThat(preview("a.html").at("/result/current").asBoolean(true)).isFalse();
    Files.delete(site.root().resolve("a.html"));
    assertThat(preview("a.html").path("error").asText()).contains("no longer has this page");
    Files.move(site.root(), temporary.resolve("moved"));
    lsg("analyze").succeeded();
    assertThat(preview("/").path("error").asText()).contains("no longer there");
  }

  @Test
  void servesOnlyStylesAndImagesFromInsideTheFolder() throws IOException {
    SiteFolder site =
        styledFolder()
            .file("img/dot.svg", "<svg/>")
            .file("notes.txt", "private")
            .file("run.js", "private");
    folder("").file("outside.css", "private");
    Files.createSymbolicLink(site.root().resolve("link.css"), temporary.resolve("outside.css"));
    importAsS(site, "--base-url", "http://s.test/");

    assertThat(asset("http://s.test/look.css").body())
        .contains("url(" + assets() + "http%3A%2F%2Fs.test%2Fimg%2Fdot.svg)");
    assertThat(asset("http://s.test/img/dot.svg").headers())
        .contains("image/svg+xml", "Content-Security-Policy: sandbox");
    for (String path :
        List.of(
            "notes.txt",
            "run.js",
            "a.html",
            "link.css",
            "../outside.css",
            "..%2Foutside.css",
            "%2e%2e/outside.css",
            "/" + temporary + "/outside.css",
            "%00.css")) {
      assertThat(asset("http://s.test/" + path).body()).as(path).isEmpty();
    }
    assertThat(preview("notes.txt").path("error").asText()).startsWith("Unknown page");
  }

  @Test
  void theKeyOfAPreviewOpensNothingElse() throws IOException {
    importAsS(styledFolder());
    String key = assets().substring(0, assets().indexOf("assets"));
    assertThat(send("POST " + key + "ask/sites", "{}", HOST).status()).isEqualTo(403);
    assertThat(send("GET " + key + "assets?site=other&url=http://s.test/", "", HOST).status())
        .isEqualTo(403);
  }

  @Test
  void readsALiveSiteAndItsArchiveButNoThirdParty() throws IOException {
    Path archive = temporary.resolve("site, one.warc.gz");
    String origin;
    try (var other = new WebServer();
        var site = new WebServer()) {
      origin = site.origin();
      site.on("/", WebServer.html(STYLED + "<a href=look.css>Style</a>"))
          .page("/a.html", "/")
          .on("/look.css", WebServer.text("text/css", "a { color: red }"))
          .on("/away.css", WebServer.redirect(other + "look.css"));
      importAsS(site, "--delay", 0, "--warc", archive);

      assertThat(preview("/").at("/result/current").asBoolean()).isTrue();
      assertThat(asset(site + "look.css").body()).isEqualTo("a { color: red }");
      assertThat(asset(site + "away.css").body()).isEmpty();
      assertThat(asset(other + "look.css").body()).isEmpty();
      assertThat(other.requests()).isEmpty();
      site.on("/a.html", WebServer.status(410));
      assertThat(preview("a.html").path("error").asText()).contains("answers 410");
    }
    assertThat(preview("a.html").path("error").asText()).contains("the connection failed");

    importAsS(archive, "--replace");
    assertThat(preview("a.html").at("/result/current").asBoolean()).isTrue();
    assertThat(asset(origin + "/look.css").body()).isEqualTo("a { color: red }");
  }
}
