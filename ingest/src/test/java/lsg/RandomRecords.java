package lsg;

import java.util.Random;

/** Makes the records of archives for tests that compare two ways to read them. */
public final class RandomRecords {
  private RandomRecords() {}

  private static String id(int number) {
    return "<urn:uuid:00000000-0000-0000-0000-%012d>".formatted(number);
  }

  /** Any kind of record for one of a few URLs, so that they often meet. Numbers go up to 60. */
  public static String any(Random random, int number) {
    String url = "http://h%d.test/%s".formatted(random.nextInt(3), path(random));
    int body = random.nextInt(12);
    String digest =
        "WARC-Payload-Digest: sha1:%s\r\n"
            .formatted(String.valueOf((char) ('A' + body)).repeat(32));
    String html = SiteFolder.html("Page " + body, "/", "/p" + body % 5, "http://h0.test/");
    String head = "WARC-Record-ID: " + id(number) + "\r\n";
    String other = id(random.nextInt(60));
    int day = 1 + random.nextInt(3);
    return switch (random.nextInt(12)) {
      case 0 -> Warc.record("revisit", url, day, head + digest, "");
      case 1 -> Warc.record("revisit", url, day, head + "WARC-Refers-To: " + other + "\r\n", "");
      case 2 ->
          Warc.record(
              "response",
              url,
              day,
              head,
              Warc.http(301, "Location: /" + path(random) + "\r\n", ""));
      case 3 ->
          Warc.record(
              "response", url, day, head, Warc.http(random.nextBoolean() ? 404 : 503, "", ""));
      case 4 ->
          Warc.record(
              "response", url, day, head + "WARC-Truncated: length\r\n", Warc.http(200, "", html));
      case 5 ->
          Warc.record(
              "request",
              url,
              day,
              head + "WARC-Concurrent-To: " + other + "\r\n",
              "POST / HTTP/1.1\r\n\r\n");
      default -> Warc.record("response", url, day, head + digest, Warc.http(200, "", html));
    };
  }

  private static String path(Random random) {
    return random.nextInt(6) == 0 ? "" : "p" + random.nextInt(5);
  }
}
