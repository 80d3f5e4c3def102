package lsg.app.cli.sources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static lsg.WebServer.html;
import static lsg.WebServer.reply;
import static lsg.WebServer.status;
import static lsg.WebServer.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lsg.Programs;
import lsg.WebServer;
import lsg.app.cli.Outcome;
import org.junit.jupiter.api.Test;

class RenderTest extends CrawlCommandTest {
  private static final String SHELL =
      "<meta charset=utf-8><title>App</title><nav id=menu></nav><script src=/app.js></script>";

  private static final boolean ROOT = System.getProperty("user.name").equals("root");

  private Outcome render(Object... options) {
    return renderAsGiven(ROOT ? List.of("--no-sandbox") : List.of(), Outcome.words(options));
  }

  private Outcome renderAsGiven(Object... options) {
    Programs.path("chromium");
    return Outcome.of(
        Map.of("NEO4J_PASSWORD", SERVER.endpoint().password(), "PATH", System.getenv("PATH")),
        List.of(
            "import",
            site,
            "--render",
            "--delay",
            0,
            "--data",
            temporary,
            "--uri",
            SERVER.endpoint()),
        Outcome.words(options));
  }

  private void app(String script) {
    site.on("/", html(SHELL)).on("/app.js", text("text/javascript", script));
  }

  @Test
  void menusThatScriptsBuildAreRead() {
    app(
        """
        if (location.pathname == '/old') location.replace('/a');
        alert('Hello');
        fetch('/menu.json').then(reply => reply.json()).then(items => requestAnimationFrame(() => {
          const root = location.pathname == '/b' ? menu.attachShadow({mode: 'open'}) : menu;
          root.innerHTML = items.map(item => `<a href="${item}">É</a>`).join('');
        }));
        """);
    site.on("/menu.json", text("application/json", "[\"/a\", \"/b\", \"/old\"]"));
    Stream.of("/a", "/b", "/old").forEach(target -> site.on(target, html(SHELL)));
    render().succeeded();
    assertThat(links()).containsExactly("/,/a", "/,/b", "/a,/b", "/b,/a");
    assertThat(resources()).containsExactly("/old,redirect,302");
    assertThat(query("MATCH ()-[t:TARGETS]->() RETURN DISTINCT t.text")).containsExactly("É");
    assertThat(site.targets()).doesNotHaveDuplicates();
  }

  @Test
  void onlyRootIsAskedToGiveUpTheSandbox() {
    app("");
    if (ROOT) {
      renderAsGiven().failed(1, "add --no-sandbox");
    } else {
      renderAsGiven().succeeded();
    }
  }

  @Test
  void aPagesOwnRequestsKeepTheirOriginCookiesAndHeaders() {
    try (var api = new WebServer()) {
      app(
          """
    fetch('/key').then(reply => reply.text())
      .then(key => fetch('%smenu', {headers: {'X-Key': key}})).then(reply => reply.text())
      .then(href => menu.innerHTML = `<a href="${href}">A</a>`);
    """
              .formatted(api));
      site.on(
              "/",
              reply(
                  200, SHELL.getBytes(UTF_8), "Content-Type", "text/html", "Set-Cookie", "visit=1"))
          .page("/a")
          .on(
              "/key",
              exchange ->
                  text(
                          "text/plain",
                          String.valueOf(exchange.getRequestHeaders().getFirst("Cookie")))
                      .handle(exchange));
      api.on(
          "/menu",
          exchange ->
              ("visit=1".equals(exchange.getRequestHeaders().getFirst("X-Key"))
                      ? reply(
                          200,
                          "/a".getBytes(UTF_8),
                          "Access-Control-Allow-Origin",
                          String.valueOf(exchange.getRequestHeaders().getFirst("Origin")))
                      : status(403))
                  .handle(exchange));
      render().succeeded();
      assertThat(links()).containsExactly("/,/a");
    }
  }

  @Test
  void shellsGetAHint() {
    app("");
    assertThat(crawl().succeeded().err()).contains("--render runs those scripts");
    crawl("--render").failed(1, "--render needs one of these on the PATH");
  }

  @Test
  void scriptsAreBoundByTheCrawlsRules() {
    try (var other = new WebServer()) {
      app(
          """
          for (const url of ['/allowed', '/private', '/logout', '%1$s/data']) fetch(url, {credentials: 'include'});
          fetch('/post', {method: 'POST'});
          new Image().src = '/image';
          new WebSocket('%1$s/socket'.replace('http', 'ws'));
          window.open('%1$s/popup');
          """
              .formatted(other.origin()));
      site.on("/robots.txt", text("text/plain", "User-agent: *\nDisallow: /private"));
      render("--cookie", "session=1").succeeded();
      assertThat(site.targets()).containsExactly("/", "/app.js", "/allowed");
      assertThat(site.requests()).allMatch(request -> request.headers().containsKey("Cookie"));
      assertThat(other.targets()).containsExactly("/data");
      assertThat(other.requests()).noneMatch(request -> request.headers().containsKey("Cookie"));
    }
  }
}
