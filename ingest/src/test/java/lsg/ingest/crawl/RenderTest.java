package lsg.ingest.crawl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static lsg.WebServer.html;
import static lsg.WebServer.reply;
import static lsg.WebServer.status;
import static lsg.WebServer.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lsg.Programs;
import lsg.WebServer;
import lsg.ingest.fetch.Login;
import lsg.ingest.render.Browser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RenderTest extends CrawlCase {
  private static final String SHELL =
      "<meta charset=utf-8><title>App</title><nav id=menu></nav><script src=/app.js></script>";

  @BeforeEach
  void chromium() {
    browser =
        new Browser.Program(
            Path.of(Programs.path("chromium")), !System.getProperty("user.name").equals("root"));
    timeout = Duration.ofSeconds(30);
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
    crawl();
    assertThat(links()).containsExactly("/,/a", "/,/b", "/a,/a", "/a,/b", "/b,/a", "/b,/b");
    assertThat(resources()).containsExactly("/old,redirect,302");
    assertThat(linkTexts()).containsOnly("É");
    assertThat(site.targets()).doesNotHaveDuplicates();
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
      crawl();
      assertThat(links()).containsExactly("/,/a");
    }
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
      login = url -> new Login(url, Map.of(), List.of(new Login.Cookie("session", "1", "/")));
      crawl();
      assertThat(site.targets()).containsExactly("/", "/app.js", "/allowed");
      assertThat(site.requests()).allMatch(request -> request.headers().containsKey("Cookie"));
      assertThat(other.targets()).containsExactly("/data");
      assertThat(other.requests()).noneMatch(request -> request.headers().containsKey("Cookie"));
    }
  }
}
