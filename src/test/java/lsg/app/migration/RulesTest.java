package lsg.app.migration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lsg.Programs;
import lsg.ingest.capture.ResponseHead;
import lsg.insight.diff.IndexFiles;
import lsg.insight.diff.Migration.Match;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the rules in the real servers. */
class RulesTest {
  private static final String OLD = "http://old.test";
  private static final String NEW = "http://new.test";
  private static final Path MODULES = Path.of("/usr/lib/apache2/modules");

  /** Each old URL, and its new one. */
  private static final String MOVES =
      """
      /plain.html /new/plain.html
      /Plain.html /new/capital.html
      /dir/index.html /new/dir/index.html
      /a%20b.html /new/a%20b.html
      /caf%C3%A9 /new/%E6%97%A5%E6%9C%AC
      /latin%E9 /new/latin
      /c++(1)[2]*.html /new/c++(1)
      /$1;x='y'&z /new/$1$uri;'
      /q%22%5C%7B%7D%23 /new/%22%7B%0A
      /100%25 /new/100%25
      /what%3F /new/what?id=1
      /:name /new/:name
      /line%0Abreak /new/line
      /item.php /new/items
      /item.php?id=1 /new/one
      /item.php?id=1&lang=fr /new/un?a=%20b&c=d
      /item.php?id=%C3%A9+$x%26 /new/odd
      /?p=7 /new/seven
      /index.php /new/front
      /shop /new/shop
      """;

  /** Other requests, each with where it is sent, or a hyphen if nowhere. */
  private static final String OTHERS =
      """
      /dir/ /new/dir/
      /dir /new/dir/
      /plain.html?utm=1 /new/plain.html?utm=1
      /caf%c3%a9 /new/%E6%97%A5%E6%9C%AC
      /c%2B%2B%281%29%5B2%5D%2A.html /new/c++(1)
      /item.php?id=12 /new/items?id=12
      /item.php?id=9 /new/one
      /older /new/plain.html
      /plainXhtml -
      /plain.html/more -
      /?p=77 -
      / -
      /shop?page=2 -
      /kept.html -
      /reused.html -
      /gone.html -
      """;

  @TempDir Path scratch;
  private final List<String> notes = new ArrayList<>();

  private static List<String[]> table(String text) {
    return text.lines().map(line -> line.split(" ", -1)).toList();
  }

  private static Relaunch.Route route(String from, String to, Match match) {
    return new Relaunch.Route(
        Relaunch.url(OLD + from), to == null ? null : Relaunch.url(NEW + to), match);
  }

  private String rules(RuleFormat format) throws IOException {
    List<Relaunch.Route> routes = new ArrayList<>();
    table(MOVES).forEach(move -> routes.add(route(move[0], move[1], Match.MOVED)));
    routes.add(route("/kept.html", "/kept.html", Match.SAME));
    routes.add(route("/reused.html", "/kept.html", Match.MOVED));
    routes.add(route("/gone.html", null, Match.GONE));
    routes.add(route("/long?" + "(".repeat(2000), "/kept.html", Match.MOVED));
    Set<String> pages =
        Set.of(NEW + "/index.html", NEW + "/kept.html", NEW + "/reused.html", NEW + "/shop?page=2");
    List<Relaunch.Route> redirects =
        List.of(
            route("/item.php?id=9", "/new/one", Match.MOVED),
            route("/older", "/new/plain.html", Match.MOVED),
            route("/kept.html", "/kept.html", Match.MOVED));
    var out = new StringWriter();
    new Rules(new Relaunch(Relaunch.url(NEW), routes, redirects, pages), false)
        .write(format, out, notes::add);
    return out.toString();
  }

  @Test
  void nginxFollowsThem() throws Exception {
    int port = Programs.freePort();
    Path rules = Files.writeString(scratch.resolve("rules.conf"), rules(RuleFormat.NGINX));
    Path settings =
        Files.writeString(
            scratch.resolve("nginx.conf"),
            """
        daemon off; master_process off; pid %1$s/pid; events {}
        http {
          access_log off;
          server { listen 127.0.0.1:%2$d; root %1$s; include %3$s; location / { try_files $uri /index.php; } }
        }
        """
                .formatted(scratch, port, rules));
    Files.writeString(scratch.resolve("index.php"), "A front controller");
    try (var server =
        Programs.Server.start(
            port, Programs.path("nginx"), "-e", "/dev/null", "-c", settings.toString())) {
      check(server);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Include .htaccess", "<Directory />\nAllowOverride All\n</Directory>"})
  void apacheFollowsThemInItsConfigurationAndInHtaccess(String where) throws Exception {
    assumeTrue(Files.isDirectory(MODULES), "needs apache2-bin");
    int port = Programs.freePort();
    Files.writeString(scratch.resolve(".htaccess"), rules(RuleFormat.APACHE));
    Path settings =
        Files.writeString(
            scratch.resolve("httpd.conf"),
            """
        ServerRoot %1$s
        DocumentRoot %1$s
        PidFile pid
        ErrorLog /dev/null
        ServerName localhost
        Listen 127.0.0.1:%2$d
        LoadModule mpm_prefork_module %3$s/mod_mpm_prefork.so
        LoadModule authz_core_module %3$s/mod_authz_core.so
        LoadModule rewrite_module %3$s/mod_rewrite.so
        %4$s
        """
                .formatted(scratch, port, MODULES, where));
    Files.setPosixFilePermissions(
        scratch, java.nio.file.attribute.PosixFilePermissions.fromString("rwxr-xr-x"));
    try (var server =
        Programs.Server.start(port, Programs.path("apache2"), "-X", "-f", settings.toString())) {
      check(server);
    }
  }

  private void check(Programs.Server server) throws IOException {
    Map<String, String> expected = new LinkedHashMap<>();
    Map<String, String> found = new LinkedHashMap<>();
    for (String[] row : table(MOVES + OTHERS)) {
      expected.put(row[0], IndexFiles.without(row[1]).replace("$", "%24"));
      found.put(row[0], redirect(server, row[0]));
    }
    assertThat(found).containsExactlyEntriesOf(expected);
    assertThat(notes)
        .hasSize(6)
        .startsWith("Wrote redirects for 20 pages.", "Carried over 2 old redirects.")
        .contains(
            "No rule for 1 page, such as http://old.test/reused.html: the new site has another page at that URL.");
  }

  private static String redirect(Programs.Server server, String target) throws IOException {
    try (var socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
      socket
          .getOutputStream()
          .write(("GET " + target + " HTTP/1.0\r\nHost: localhost\r\n\r\n").getBytes(UTF_8));
      var head = ResponseHead.read(socket.getInputStream()).orElseThrow().response();
      return head.status() == 301 ? head.header("Location").replaceFirst("http://[^/]*", "") : "-";
    }
  }

  @Test
  void netlifyGetsQueriesAsConditionsAndNoPlaceholders() throws IOException {
    assertThat(rules(RuleFormat.NETLIFY).lines())
        .containsSubsequence(
            "/item.php id=1 lang=fr /new/un?a=%20b&c=d 301!",
            "/item.php id=1 /new/one 301!", "/item.php /new/items 301")
        .contains(
            "/%3Aname /new/%3Aname 301",
            "/c++(1)[2]%2A.html /new/c++(1) 301", "/dir/ /new/dir/ 301");
  }
}
