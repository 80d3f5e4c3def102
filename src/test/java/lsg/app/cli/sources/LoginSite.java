package lsg.app.cli.sources;

import static lsg.WebServer.html;
import static lsg.WebServer.redirect;

import com.sun.net.httpserver.HttpHandler;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import lsg.WebServer;

/** Puts six pages behind a login. */
final class LoginSite {
  static final String SECRET = "s3cr3t-0123456789abcdef";
  static final List<String> LOGIN = List.of("--cookie", "session=" + SECRET);

  final AtomicInteger requestsLeft = new AtomicInteger(Integer.MAX_VALUE);
  volatile HttpHandler lockedOut = redirect("/login?next=x");

  private final WebServer site;

  void behindLogin(String target, HttpHandler page) {
    site.on(
        target,
        exchange -> {
          boolean valid =
              String.valueOf(exchange.getRequestHeaders().getFirst("Cookie")).contains(SECRET);
          (valid && requestsLeft.getAndDecrement() > 0 ? page : lockedOut).handle(exchange);
        });
  }

  LoginSite(WebServer site) {
    this.site = site;
    site.on("/login?next=x", html("<input type=password>"));
    behindLogin("/", WebServer.links("home", "a", "b", "c", "d", "e"));
    Stream.of("/a", "/b", "/c", "/d", "/e")
        .forEach(target -> behindLogin(target, WebServer.links(target)));
  }
}
