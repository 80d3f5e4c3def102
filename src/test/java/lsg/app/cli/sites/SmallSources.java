package lsg.app.cli.sites;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import lsg.SiteFolder;
import lsg.WebServer;

/** One small site, with a section, a broken link and an orphan, as each kind of source. */
final class SmallSources {
  private static final String[] MENU = {"/", "/a/1", "/a/2", "/a/3", "/a/4", "/a/5"};

  private SmallSources() {}

  private static Map<String, String> pages() {
    Map<String, String> pages = new TreeMap<>();
    pages.put("/", SiteFolder.html("Café", "/a/1", "/b", "/gone"));
    pages.put("/b", SiteFolder.html("B", "/"));
    pages.put("/orphan", SiteFolder.html("Orphan", "/"));
    Arrays.stream(MENU).skip(1).forEach(path -> pages.put(path, SiteFolder.html(path, MENU)));
    pages.replaceAll((path, html) -> "<meta charset=utf-8>" + html);
    return pages;
  }

  static SiteFolder folder(Path root) {
    var folder = new SiteFolder(root);
    pages()
        .forEach(
            (path, html) ->
                folder.file(path.equals("/") ? "index.html" : path.substring(1) + ".html", html));
    return folder;
  }

  static WebServer server() {
    var server = new WebServer();
    pages().forEach((path, html) -> server.on(path, WebServer.html(html)));
    return server;
  }

  static Path archive(Path file, String... hosts) throws IOException {
    var warc = new StringBuilder();
    for (String host : hosts) {
      pages().forEach((path, html) -> warc.append(response("http://" + host + path, 200, html)));
      warc.append(response("http://" + host + "/gone", 404, ""));
    }
    return Files.writeString(file, warc);
  }

  private static String response(String url, int status, String html) {
    String http = "HTTP/1.1 " + status + " X\r\nContent-Type: text/html\r\n\r\n" + html;
    return "WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: %s\r\nWARC-Date: 2024-01-01T00:00:00Z\r\nContent-Length: %d\r\n\r\n%s\r\n\r\n"
        .formatted(url, http.getBytes(UTF_8).length, http);
  }
}
