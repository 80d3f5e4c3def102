package lsg.app.cli.sources;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static lsg.Warc.http;
import static lsg.Warc.page;
import static lsg.Warc.record;
import static lsg.WebServer.gzip;
import static lsg.WebServer.redirect;
import static lsg.WebServer.reply;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import lsg.SharedData;
import lsg.SiteFolder;
import lsg.WebServer;
import lsg.app.cli.CommandTest;
import lsg.app.cli.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchiveImportTest extends CommandTest {
  private Path warc(String name, String... records) throws IOException {
    return Files.writeString(temporary.resolve(name), String.join("", records), ISO_8859_1);
  }

  private static List<String> titles() {
    return query("MATCH (p:Page) RETURN p.url, p.title ORDER BY p.url");
  }

  @Test
  void theLatestCaptureWinsAcrossFiles() throws IOException {
    Path one =
        warc(
            "1.warc",
            page("http://s.test/", 3, "new", "a", "b", "c"),
            page("http://s.test/a", 1, "a"),
            page("http://s.test/b", 1, "b"));
    Path two =
        warc(
            "two-with-no-extension",
            page("http://s.test/", 2, "old"),
            record("response", "http://s.test/a", 2, "", http(404, "", "")),
            record("response", "http://s.test/b", 2, "", http(503, "", "")));
    lsg("import", one, two).succeeded();
    assertThat(titles()).containsExactly("http://s.test/,new", "http://s.test/b,b");
    assertThat(query("MATCH (r:Resource) RETURN r.url, r.kind"))
        .containsExactlyInAnyOrder("http://s.test/a,broken", "http://s.test/c,unread");
    assertThat(
            query(
                Files.readString(Path.of("../cypher/views/summary.cypher"))
                    .replace("$site", "'s.test'")))
        .singleElement()
        .asString()
        .startsWith("2024-01-03T00:00:00Z,true");
  }

  @Test
  void chunkedAndCompressedBodiesAreDecoded() throws IOException {
    String packed = new String(gzip(SiteFolder.html("packed").getBytes(UTF_8)), ISO_8859_1);
    String chunks =
        "3\r\n%s\r\n%x\r\n%s\r\n0\r\n\r\n"
            .formatted(packed.substring(0, 3), packed.length() - 3, packed.substring(3));
    Path file =
        warc(
            "a.warc",
            record(
                "response",
                "http://s.test/bad",
                1,
                "",
                http(200, "Content-Encoding: compress\r\n", "\0?")),
            record(
                "response",
                "http://s.test/",
                1,
                "",
                http(200, "Transfer-Encoding: chunked\r\nContent-Encoding: gzip\r\n", chunks)));
    assertThat(lsg("import", file).succeeded().err()).contains("1 skipped: could not be read");
    assertThat(titles()).containsExactly("http://s.test/,packed");
  }

  @Test
  void revisitsTakeTheBodyOfTheirOriginal() throws IOException {
    String digest = "WARC-Payload-Digest: sha1:G7HRM7BGOKSKMSXZAHMUQTTV53QOFSMK\r\n";
    Path file =
        warc(
            "a.warc",
            record("revisit", "http://s.test/b/", 3, digest, http(200, "", "")),
            record(
                "resource",
                "http://s.test/a/",
                1,
                digest + "Content-Type: text/html\r\n",
                SiteFolder.html("first", "x")),
            page("http://s.test/a/", 2, "second"),
            record("revisit", "http://s.test/a/", 3, digest, ""),
            record("revisit", "http://s.test/c", 3, "", http(200, "", "")));
    assertThat(lsg("import", file).succeeded().err())
        .contains("1 skipped: a revisit record whose original");
    assertThat(query("MATCH (p)-[:LINKS_TO]->(t) RETURN p.title, t.url"))
        .containsExactlyInAnyOrder("first,http://s.test/a/x", "first,http://s.test/b/x");
  }

  @Test
  void eachHostIsASiteUnlessOneIsChosen() throws IOException {
    Path file =
        warc(
            "a.warc",
            page("http://a.test/", 1, "a", "http://b.test/"),
            page("https://www.b.test/", 1, "b"));
    lsg("import", file, "--site", "x").failed(2, "Choose one with --host");
    lsg("import", file, "--host", "c.test").failed(1, "Unknown host 'c.test'");
    lsg("import", file, "--host", "WWW.b.test").succeeded();
    assertThat(titles()).containsExactly("https://www.b.test/,b");
    assertThat(lsg("import", file, "--format", "csv").rows())
        .containsExactly("a.test,http://a.test/,1", "b.test,https://www.b.test/,1");
  }

  @Test
  void smallSitesThatShareATransactionAreStoredAsEachIsAlone() throws IOException {
    String[] many = IntStream.range(0, 2_000).mapToObj(at -> "p" + at).toArray(String[]::new);
    String others =
        page("http://b.test/", 1, "b", many)
            + page("http://c.test/", 1, "c")
            + page("http://d.test/", 1, "d");
    lsg("import", warc("other.warc", page("http://c.test/", 1, "from elsewhere"))).succeeded();
    Path file =
        warc(
            "a.warc",
            page("http://a.test/", 1, "a", "x", "y"),
            page("http://a.test/x", 1, "x", "/"),
            others);
    assertThat(lsg("import", file).err()).contains("Only 3 of the 4 sites were stored");
    warc(
        "a.warc",
        page("http://a.test/", 1, "a", "x", "y"),
        page("http://a.test/y", 1, "y", "/"),
        others);
    assertThat(lsg("import", file).err())
        .contains("Site 'c.test' was imported from another source");
    assertThat(titles())
        .containsExactly(
            "http://a.test/,a",
            "http://a.test/y,y",
            "http://b.test/,b",
            "http://c.test/,from elsewhere",
            "http://d.test/,d");

    List<String> together = dump("a.test");
    lsg("drop", "a.test").succeeded();
    lsg("import", file, "--host", "a.test").succeeded();
    assertThat(together).isNotEmpty().isEqualTo(dump("a.test"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aTruncatedFileKeepsWhatIsWhole(boolean compressed) throws IOException {
    var bytes = new ByteArrayOutputStream();
    for (String record :
        List.of(
            page("http://s.test/", 1, "whole", "a"), page("http://s.test/a", 1, "cut", "b", "c"))) {
      bytes.write(compressed ? gzip(record.getBytes(UTF_8)) : record.getBytes(UTF_8));
    }
    Path file =
        Files.write(
            temporary.resolve("a.warc"), Arrays.copyOf(bytes.toByteArray(), bytes.size() - 30));
    assertThat(lsg("import", file).succeeded().err())
        .contains("partial", "is cut short after 1 record");
    assertThat(titles()).containsExactly("http://s.test/,whole");
  }

  @Test
  void aFileThatWasDamagedSinceTheLastImportCostsNoStoredPage() throws IOException {
    Path first =
        Files.writeString(temporary.resolve("1.warc"), page("http://s.test/", 1, "home", "a"));
    String other = page("http://other.test/", 1, "other");
    Path second =
        Files.writeString(
            temporary.resolve("2.warc"), other + page("http://s.test/a", 1, "late", "/"));
    lsg("import", first, second, "--host", "s.test").succeeded();
    Files.writeString(second, other + "?");
    assertThat(lsg("import", first, second, "--host", "s.test").succeeded().err())
        .contains("2.warc is damaged after 1 record");
    assertThat(titles()).containsExactly("http://s.test/,home", "http://s.test/a,late");
  }

  @Test
  void aTruncatedPackageKeepsWhatIsWhole() throws IOException {
    byte[] whole = Files.readAllBytes(SharedData.path("warc/py-wacz/valid_example_1.wacz"));
    Path file = Files.write(temporary.resolve("a.wacz"), Arrays.copyOf(whole, whole.length - 600));
    assertThat(lsg("import", file).succeeded().err()).contains("Read 1 page", "is cut short");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.warc", "a.warc.gz", "a.wacz"})
  void aFileThatIsNoArchiveIsRefused(String name) throws IOException {
    lsg("import", warc(name, "<html>Not found, and so not downloaded</html>"))
        .failed(1, "holds no whole WARC or ARC record");
  }

  @ParameterizedTest
  @ValueSource(strings = {"c.warc", "c.warc.gz"})
  void aSavedCrawlGivesTheSameGraphEvenAfterATornWrite(String name) throws IOException {
    Path file = temporary.resolve(name);
    try (var site = new WebServer()) {
      site.page("/", "a", "old", "gone", "big.pdf")
          .on(
              "/a",
              reply(
                  200,
                  gzip("<title>É</title>".getBytes(ISO_8859_1)),
                  "Content-Type",
                  "text/html;charset=latin1",
                  "Content-Encoding",
                  "gzip"))
          .on("/old", redirect("/a"))
          .on("/big.pdf", reply(200, new byte[1 << 20], "Content-Type", "application/pdf"));
      List<Object> crawl =
          List.of("import", site, "--site", "live", "--delay", 0, "--data", temporary, "--warc");
      lsg(crawl, warc("other.txt", "precious")).failed(1, "is not a WARC file that lsg wrote");
      lsg(crawl, file).succeeded();
      Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 40));
      lsg(crawl, file).succeeded();
    }
    assertThat(lsg("import", file, "--site", "saved").succeeded().err()).doesNotContain("partial");
    assertThat(dump("saved")).isEqualTo(dump("live"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          aut/example.arc.gz                          | archive.org 90, deadlists.com 2
          aut/example.warc.gz                         | archive.org 90, deadlists.com 2
          aut/issue-493.warc                          | auer.netzliteratur.net 4
          jwarc/cc.warc.gz                            | commoncrawl.org 1
          py-wacz/example-collection-with-lists.warc  | example.com 1, iana.org 5
          py-wacz/example-collection.warc             | example.com 1
          py-wacz/example-iana.warc                   | example.com 1, iana.org 5
          py-wacz/example-resource.warc.gz            | example.com 2
          py-wacz/example-warcinfo-metadata.warc      | example.com 1
          py-wacz/valid_example_1.wacz                | example.com 1
          py-wacz/valid_example_2.wacz                | example.com 1
          warcio/example-iana.org-chunked.warc        | iana.org 1
          warcio/example-resource.warc.gz             | example.com 1
          warcio/example-space-in-target-uri.warc.gz  | ''
          warcio/example-wget-bad-target-uri.warc.gz  | example.com 1
          warcio/example.arc                          | example.com 1
          warcio/example.arc.gz                       | example.com 1
          warcio/example.warc                         | example.com 1
          warcio/example.warc.gz                      | example.com 1
          warcio/post-test.warc.gz                    | ''
          """)
  void readsWhatOtherCrawlersWrite(String name, String sites) {
    Outcome outcome = lsg("import", SharedData.path("warc/" + name));
    if (sites.isEmpty()) {
      outcome.failed(1, "no HTML pages");
    } else {
      assertThat(outcome.succeeded().err()).doesNotContain("partial");
    }
    assertThat(
            String.join(
                ", ",
                query(
                    "MATCH (s:Site) RETURN s.name + ' ' + (s.pages + COUNT { (:Resource {site: s.name, kind: 'redirect', status: 200}) }) ORDER BY s.name")))
        .as(name + outcome.err())
        .isEqualTo(sites);
  }
}
