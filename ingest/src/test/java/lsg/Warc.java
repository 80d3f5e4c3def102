package lsg;

/** Writes WARC records, with a character for each byte. */
public final class Warc {
  private Warc() {}

  public static String record(String type, String url, int day, String headers, String block) {
    return "WARC/1.0\r\nWARC-Type: %s\r\nWARC-Target-URI: %s\r\nWARC-Date: 2024-01-%02dT00:00:00Z\r\n%sContent-Length: %d\r\n\r\n%s\r\n\r\n"
        .formatted(type, url, day, headers, block.length(), block);
  }

  public static String http(int status, String headers, String body) {
    return "HTTP/1.1 " + status + " X\r\nContent-Type: text/html\r\n" + headers + "\r\n" + body;
  }

  public static String page(String url, int day, String title, String... hrefs) {
    return record("response", url, day, "", http(200, "", SiteFolder.html(title, hrefs)));
  }
}
