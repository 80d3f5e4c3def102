package lsg.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static lsg.Warc.http;
import static lsg.Warc.page;
import static lsg.Warc.record;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import lsg.PlantedSite;
import lsg.SiteFolder;

/** Five archives in which the records of many hosts take turns, with all that must resolve. */
final class MixedArchives {
  static final int PLANTED_HOSTS = 8;
  static final PlantedSite PLANTED = new PlantedSite(3, 3, 6);

  /** Only this host has over a megabyte of compact records. */
  static final String LARGE_HOST = "large.test";

  private static final String DIGEST = "WARC-Payload-Digest: sha1:" + "A".repeat(32) + "\r\n";

  private MixedArchives() {}

  /** In the order in which they are to be read. */
  static List<Path> writeTo(Path folder) throws IOException {
    List<String> records = new ArrayList<>();
    for (int host = 0; host < PLANTED_HOSTS; host++) {
      records.addAll(
          pagesOf(PLANTED.writeTo(folder.resolve("site" + host), host), "host" + host + ".test"));
    }
    records.addAll(
        pagesOf(new PlantedSite(8, 8, 12).writeTo(folder.resolve("large"), 0), LARGE_HOST));
    records.addAll(pagesOf(Path.of("../example-site"), "www.example.test"));
    Collections.shuffle(records, new Random(1));
    records.addAll(special());

    List<Path> files = new ArrayList<>();
    for (String name : List.of("a.warc.gz", "b.warc.gz", "c.warc")) {
      var text = new StringBuilder();
      for (int at = files.size(); at < records.size(); at += 3) {
        text.append(records.get(at));
      }
      files.add(write(folder.resolve(name), text.toString()));
    }
    String old = http(200, "", SiteFolder.html("From an ARC file", "/"));
    files.add(
        write(
            folder.resolve("d.arc"),
            "http://odd.test/arc 127.0.0.1 20010101000000 text/html %d\n%s\n"
                .formatted(old.length(), old)));
    String cut =
        page("http://odd.test/whole", 1, "Before the cut", "/")
            + page("http://odd.test/cut", 1, "Cut");
    files.add(write(folder.resolve("e.warc"), cut.substring(0, cut.length() - 20)));
    return files;
  }

  /** Neighbours here end up in different files. */
  private static List<String> special() {
    return List.of(
        page(
            "http://odd.test/",
            2,
            "Latest",
            "moved",
            "gone",
            "brotli",
            "arc",
            "whole",
            "same",
            "binary"),
        page("http://odd.test/", 1, "Earlier"),
        record("response", "http://odd.test/moved", 1, "", http(301, "Location: /whole\r\n", "")),
        record("response", "http://odd.test/gone", 1, "", http(404, "", "")),
        record("response", "http://odd.test/binary", 1, "", http(200, "", "\0\1\2\3".repeat(50))),
        record(
            "response",
            "http://odd.test/brotli",
            1,
            "",
            http(200, "Content-Encoding: br\r\n", brotli(SiteFolder.html("Brotli", "/")))),
        record(
            "response",
            "http://lender.test/",
            1,
            DIGEST,
            http(200, "", SiteFolder.html("By digest", "/", "/a"))),
        record("revisit", "http://odd.test/same", 2, DIGEST, ""),
        record(
            "response",
            "http://lender.test/a",
            1,
            "WARC-Record-ID: <urn:x:1>\r\n",
            http(200, "", SiteFolder.html("By a chain"))),
        record("revisit", "http://middle.test/", 2, "WARC-Refers-To: <urn:x:1>\r\n", ""),
        record(
            "revisit",
            "http://last.test/",
            3,
            "WARC-Refers-To-Target-URI: http://middle.test/\r\n",
            ""),
        record("revisit", "http://no-pages.test/", 1, "", ""));
  }

  /** One block that is stored as it is (RFC 7932, section 11.1), and an empty last one. */
  private static String brotli(String text) {
    int header = (text.length() - 1) << 4 | 1 << 20;
    return ""
        + (char) (header & 0xff)
        + (char) (header >> 8 & 0xff)
        + (char) (header >> 16)
        + text
        + "\3";
  }

  /** A record for each HTML file of a folder. */
  static List<String> pagesOf(Path folder, String host) throws IOException {
    List<String> records = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file :
          files
              .filter(each -> each.toString().endsWith(".html") && Files.isRegularFile(each))
              .sorted()
              .toList()) {
        records.add(
            record(
                "response",
                "https://" + host + "/" + folder.relativize(file),
                1,
                "",
                http(200, "", Files.readString(file, ISO_8859_1))));
      }
    }
    return records;
  }

  /** Gzipped if its name says so. */
  static Path write(Path file, String text) throws IOException {
    try (OutputStream plain = Files.newOutputStream(file);
        OutputStream out = file.toString().endsWith(".gz") ? new GZIPOutputStream(plain) : plain) {
      out.write(text.getBytes(ISO_8859_1));
    }
    return file;
  }
}
