package lsg.ingest.crawl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static lsg.WebServer.gzip;
import static lsg.WebServer.html;
import static lsg.WebServer.reply;
import static lsg.WebServer.status;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import lsg.RawServer;
import lsg.SiteFolder;
import lsg.ingest.archive.Archives;
import lsg.ingest.fetch.Login;
import lsg.model.page.HeadFacts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Requests and responses are as a browser has them, live and in archives. */
class LikeABrowserTest extends CrawlCase {
  @TempDir Path temporary;

  private static String ok(String headers, String body) {
    return "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n"
        + headers
        + "Content-Length: "
        + body.length()
        + "\r\n\r\n"
        + body;
  }

  private static String record(String path, String date, String headers, String block) {
    return "WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: http://s.test%s\r\nWARC-Date: %s\r\n%sContent-Length: %d\r\n\r\n%s"
        .formatted(path, date, headers, block.length(), block);
  }

  private String readArchive(byte[] bytes) throws IOException {
    try (var archives =
        new Archives(List.of(Files.write(temporary.resolve("a.warc"), bytes)), null)) {
      return read(archives);
    }
  }

  private String readArchive(String... records) throws IOException {
    return readArchive(String.join("\r\n\r\n", records).getBytes(ISO_8859_1));
  }

  private void readsAsAPage(String response) throws IOException {
    String home = ok("", SiteFolder.html("Home", "/a"));
    try (var server = new RawServer(Map.of("/", home, "/a", response))) {
      crawlFrom(server.toString());
    }
    assertThat(pages()).containsExactly("/", "/a");
    assertThat(title("/a")).isEqualTo("Read");
    assertThat(readArchive(record("/", "2024", "", home), record("/a", "2024", "", response)))
        .isEmpty();
    assertThat(title("/a")).isEqualTo("Read");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "HTTP/1.1 200 OK\r\nPHP Notice: not set\r\n\u00e2\u0080\u0098x\u00e2\u0080\u0099: y\r\nstray words\r\n: empty\r\nContent-Type : text/html\r\n\r\n",
        "\r\nhttp/1.0 200\nContent-Type:\n text/html\nX: a\0b\n\n",
        "HTTP/1.1 200 OK\r\nContent-Length: many\r\nTransfer-Encoding: identity\r\nContent-Encoding: UTF-8\r\n\r\n",
        "HTTP/1.1 200 OK\r\nContent-Length: 19\r\nContent-Length: 19\r\n\r\n",
        "HTTP/1.1 103 Early Hints\r\nLink: </s.css>\r\n\r\nHTTP/1.1 100 Continue\r\n\r\nHTTP/2 200\r\n\r\n"
      })
  void sloppyHttpIsRead(String head) throws IOException {
    readsAsAPage(head + "<title>Read</title>");
  }

  private static byte[] encode(byte[] plain, String coding) throws IOException {
    var packed = new ByteArrayOutputStream();
    switch (coding) {
      case "zstd" -> packed.write(Zstd.compress(plain));
      case "br" -> {
        // One uncompressed meta-block and an empty last one (RFC 7932, section 9.2).
        int header = (plain.length - 1) << 4 | 1 << 20;
        packed.write(new byte[] {(byte) header, (byte) (header >> 8), (byte) (header >> 16)});
        packed.write(plain);
        packed.write(3);
      }
      case "deflate", "DEFLATE" -> {
        try (var out =
            new DeflaterOutputStream(packed, new Deflater(6, coding.equals("DEFLATE")))) {
          out.write(plain);
        }
      }
      default -> packed.write(gzip(plain));
    }
    return packed.toByteArray();
  }

  /** The one in capitals has no zlib header. */
  @ParameterizedTest
  @ValueSource(strings = {"gzip", "x-gzip", "deflate", "DEFLATE", "br", "zstd", "gzip, br"})
  void everyUsualContentCodingIsDecoded(String codings) throws IOException {
    byte[] body = "<title>Read</title>".getBytes(UTF_8);
    for (String coding : codings.split(", ", -1)) {
      body = encode(body, coding);
    }
    readsAsAPage(ok("Content-Encoding: " + codings + "\r\n", new String(body, ISO_8859_1)));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anArchiveInZstandardIsReadUpToAnyDamage(boolean withDictionary) throws IOException {
    var file = new ByteArrayOutputStream();
    try (var compressor = new ZstdCompressCtx()) {
      if (withDictionary) {
        byte[] dictionary = record("/", "2024", "", ok("", "<title></title>")).getBytes(UTF_8);
        byte[] packed = Zstd.compress(dictionary);
        file.write(new byte[] {0x5d, 0x2a, 0x4d, 0x18, (byte) packed.length, 0, 0, 0});
        file.write(packed);
        compressor.loadDict(dictionary);
      }
      for (String path : List.of("/", "/a", "/b")) {
        file.write(
            compressor.compress(
                (record(path, "2024", "", ok("", "<title>" + path + "</title>")) + "\r\n\r\n")
                    .getBytes(UTF_8)));
      }
    }
    assertThat(readArchive(file.toByteArray())).isEmpty();
    assertThat(pages()).containsExactly("/", "/a", "/b");
    assertThat(readArchive(Arrays.copyOf(file.toByteArray(), file.size() - 5)))
        .contains("after 2 records");
    assertThat(pages()).containsExactly("/", "/a");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n", "\r\n", "\r\n\r\n\r\n"})
  void anOddRecordTrailerIsNoDamage(String trailer) throws IOException {
    assertThat(
            readArchive(
                record("/", "2024", "", ok("", "<p>1"))
                    + trailer
                    + record("/a", "2024", "", ok("", "<p>2"))
                    + trailer))
        .isEmpty();
    assertThat(pages()).containsExactly("/", "/a");
  }

  @Test
  void theLatestWholeCaptureWinsWhateverThePrecisionOfItsDate() throws IOException {
    String told =
        readArchive(
            record("/", "2024-03-01T10:00Z", "", ok("", "<title>Whole</title>")),
            record("/", "2024-03-01", "", ok("", "<title>Old</title>")),
            record(
                "/",
                "2024-04-01T10:00:00.5Z",
                "WARC-Truncated: disconnect\r\n",
                ok("", "<title>Cu")),
            record(
                "/a",
                "2024-04",
                "WARC-Truncated: length\r\n",
                ok("", "<title>Start</title><a href='q?a[]=1'>q</a>")),
            record("/q?a%5B%5D=1", "2024-04", "", ok("", "<title>Escaped</title>")));
    assertThat(title("/")).isEqualTo("Whole");
    assertThat(told).startsWith("1 read in part");
    assertThat(links()).containsExactly("/a,/q?a%5B%5D=1");
  }

  @Test
  void anErrorPageThatAnArchiveHasAtSeveralUrlsIsNoPage() throws IOException {
    String error = ok("", "<title>Page not found</title>");
    assertThat(
            readArchive(
                record("/", "2024", "", ok("", SiteFolder.html("Home", "a", "b"))),
                record("/a", "2024", "", error),
                record("/b", "2024", "", error)))
        .startsWith("2 skipped");
    assertThat(resources()).containsExactly("/a,broken,200", "/b,broken,200");
  }

  @Test
  void urlsAreRequestedAsChromiumSpellsThem() throws IOException {
    String home =
        ok(
            "",
            "<meta charset=windows-1252>"
                + SiteFolder.html("Home", "é b?é=&#26085;", "a|b^[c]?a[]=1|2^{}", "100%?50%", "r"));
    List<String> targets =
        List.of(
            "/%C3%A9%20b?%E9=%26%2326085%3B",
            "/a%7Cb%5E[c]?a[]=1|2^{}", "/100%25?50%25", "/caf%E9");
    Map<String, String> answers =
        new HashMap<>(
            Map.of(
                "/",
                home,
                "/r",
                "HTTP/1.1 301 Moved\r\nLocation: /café\r\nContent-Length: 0\r\n\r\n"));
    targets.forEach(target -> answers.put(target, ok("", "<title>" + target + "</title>")));
    warc = temporary.resolve("c.warc");
    try (var server = new RawServer(answers)) {
      crawlFrom(server.toString());
      assertThat(server.targets()).containsAll(targets);
    }
    List<String> crawled = links();
    assertThat(pages()).hasSize(5);
    assertThat(Files.readAllLines(warc, ISO_8859_1))
        .filteredOn(line -> line.startsWith("WARC-Target-URI"))
        .noneMatch(line -> line.matches(".*[|\\[\\]^{].*"))
        .anyMatch(line -> line.endsWith("?a%5B%5D=1%7C2%5E%7B%7D"));
    readArchive(Files.readAllBytes(warc));
    assertThat(links()).isEqualTo(crawled);
  }

  @Test
  void headersSayWhatTheHeadWould() {
    byte[] page = "<base href=/base/><title>A</title>".getBytes(UTF_8);
    site.page("/", "old", "a")
        .on("/old", status(200, "Refresh", "0; url=/new"))
        .page("/new")
        .page("/de/")
        .page("/b")
        .on(
            "/a",
            reply(
                200,
                page,
                "Content-Type",
                "text/html",
                "Link",
                "<s.css>; rel=preload; title=\"a, b\", <de/>; rel=\"alternate\"; hreflang=de, <b>; REL=canonical",
                "X-Robots-Tag",
                "otherbot: nofollow",
                "X-Robots-Tag",
                "NoIndex"));
    crawl();
    assertThat(resources()).containsExactly("/old,redirect,301");
    assertThat(pages()).containsExactly("/", "/a", "/b", "/de/", "/new");
    assertThat(head("/a"))
        .isEqualTo(
            new HeadFacts(
                "",
                List.of("noindex"),
                site + "b",
                List.of(new HeadFacts.Translation("de", site + "de/"))));
  }

  @Test
  void hreflangLeadsToOtherLanguages() {
    site.on(
            "/",
            html(
                "<link rel=alternate hreflang=de href=/de/><link rel=alternate hreflang=es href=/es/>"))
        .page("/de/", "boote")
        .page("/de/boote");
    crawl();
    assertThat(pages()).containsExactly("/", "/de/", "/de/boote");
    assertThat(resources()).containsExactly("/es/,broken,404");
  }

  @Test
  void aPagesOwnNofollowIsObeyed() {
    site.page("/", "meta", "header")
        .on("/meta", html("<meta name=robots content=nofollow><a href=x>x</a>"))
        .on("/header", reply(200, "<a href=y>y</a>".getBytes(UTF_8), "X-Robots-Tag", "none"));
    assertThat(crawl()).contains("2 skipped: linked only with nofollow");
    assertThat(site.targets()).containsExactlyInAnyOrder("/", "/meta", "/header");
  }

  @Test
  void aCookieForAnotherPathDoesNotReplaceTheLogin() {
    login = url -> new Login(url, Map.of(), List.of(new Login.Cookie("JSESSIONID", "mine", "/")));
    site.page("/", "wiki/")
        .page("/wiki/a", "/b")
        .page("/b")
        .on(
            "/wiki/",
            reply(
                200,
                "<a href=a>a</a>".getBytes(UTF_8),
                "Set-Cookie",
                "JSESSIONID=wiki; Path=/wiki; Domain=127.0.0.1"));
    crawl();
    assertThat(site.requests())
        .extracting(request -> request.target() + " " + request.headers().getFirst("Cookie"))
        .contains("/wiki/a JSESSIONID=wiki; JSESSIONID=mine", "/b JSESSIONID=mine");
  }
}
