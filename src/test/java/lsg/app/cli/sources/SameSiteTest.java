package lsg.app.cli.sources;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Files;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.List;
import lsg.Programs;
import lsg.app.cli.CommandTest;
import org.junit.jupiter.api.Test;

/** The same pages give the same site, from whichever source. */
class SameSiteTest extends CommandTest {
  /** A crawl calls a folder's index by the shorter of its URLs. */
  private static List<String> rows(String site, String cypher) {
    return lsg("query", cypher, "--site", site, "--format", "csv").rows().stream()
        .map(row -> row.replace("index.html", ""))
        .sorted()
        .toList();
  }

  @Test
  void aFolderItsCrawlAndItsArchiveHaveTheSameLinksAndSubsites() throws Exception {
    try (var nginx = Programs.nginx(temporary, EXAMPLE, "")) {
      String url = "http://127.0.0.1:" + nginx.port() + "/";
      lsg("import", EXAMPLE, "--site", "folder", "--base-url", url).succeeded();
      lsg("import", url, "--site", "crawl", "--delay", 0, "--data", temporary).succeeded();
      Programs.run(
          temporary,
          Programs.path("wget"),
          "-r",
          "-l",
          "inf",
          "--no-proxy",
          "--warc-file=site",
          url);
    }
    lsg("import", temporary.resolve("site.warc.gz"), "--site", "archive").succeeded();
    for (String cypher :
        List.of(
            "MATCH (a:Page {site: $site})-[r:LINKS_TO]->(b) RETURN a.url, a.depth, r.count, b.url, b.kind",
            "CALL lsg.subsites($site) YIELD id, entry, level CALL lsg.members($site, id) YIELD url RETURN entry, level, url")) {
      assertThat(rows("folder", cypher))
          .hasSizeGreaterThan(40)
          .isEqualTo(rows("crawl", cypher))
          .isEqualTo(rows("archive", cypher));
    }
  }

  @Test
  void tlsIsVerifiedAndSpeaksHttp2() throws Exception {
    String openssl = Programs.path("openssl");
    Programs.run(
        temporary,
        openssl,
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-keyout",
        "key",
        "-out",
        "cert",
        "-subj",
        "/CN=test",
        "-addext",
        "subjectAltName=IP:127.0.0.1");
    var trusted = KeyStore.getInstance("JKS");
    trusted.load(null, null);
    try (InputStream in = Files.newInputStream(temporary.resolve("cert"));
        var out = Files.newOutputStream(temporary.resolve("trusted"))) {
      trusted.setCertificateEntry(
          "test", CertificateFactory.getInstance("X.509").generateCertificate(in));
      trusted.store(out, new char[0]);
    }
    try (var nginx =
        Programs.nginx(
            temporary, EXAMPLE, "ssl http2; ssl_certificate cert; ssl_certificate_key key")) {
      List<Object> crawl = List.of("import", "--delay", 0, "--data", temporary);
      lsg(crawl, "https://127.0.0.1:" + nginx.port())
          .failed(1, "TLS certificate could not be verified");
      System.setProperty("javax.net.ssl.trustStore", temporary.resolve("trusted").toString());
      lsg(crawl, "https://localhost:" + nginx.port())
          .failed(1, "TLS certificate could not be verified");
      assertThat(lsg(crawl, "https://127.0.0.1:" + nginx.port()).succeeded().err())
          .contains("Read 27 pages");
    } finally {
      System.clearProperty("javax.net.ssl.trustStore");
    }
    assertThat(Files.readAllLines(temporary.resolve("access.log")))
        .isNotEmpty()
        .allMatch(line -> line.contains("HTTP/2"));
  }
}
