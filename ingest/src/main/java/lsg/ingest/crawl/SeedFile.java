package lsg.ingest.crawl;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import lsg.Refusal;
import lsg.ingest.html.Content;
import lsg.ingest.source.PageList;
import lsg.ingest.source.Sitemap;
import lsg.ingest.source.TextFile;
import lsg.ingest.url.WebUrl;

/** Reads seeds from a sitemap, or from a list with a URL on each line, alone or in a table. */
public final class SeedFile {
  private static final WebUrl NOWHERE = new WebUrl("http", "sitemap.invalid", "/", "");

  private SeedFile() {}

  public static Seeds read(Path file, Consumer<String> notes) throws IOException {
    byte[] bytes = TextFile.bytes(file);
    String text = TextFile.decode(bytes);
    Seeds seeds;
    if (Content.of(bytes) == Content.TEXT && !text.stripLeading().startsWith("<")) {
      seeds =
          new Seeds(
              PageList.URLS.read(file, text, notes).stream()
                  .flatMap(url -> WebUrl.parse(url).stream())
                  .toList(),
              List.of(),
              true);
    } else {
      Sitemap sitemap = Sitemap.parse(bytes, NOWHERE).orElse(new Sitemap(List.of(), List.of()));
      seeds = new Seeds(sitemap.pages(), sitemap.sitemaps(), true);
    }
    if ((seeds.pages().isEmpty() && seeds.sitemaps().isEmpty())
        || seeds.first().origin().equals(NOWHERE.origin())) {
      throw new Refusal(
          file
              + " is a file, but not a web archive, a sitemap or a list of URLs that start with"
              + " http:// or https://. For saved pages, give the folder that holds the site.");
    }
    return seeds;
  }
}
