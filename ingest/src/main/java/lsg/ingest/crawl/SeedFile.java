package lsg.ingest.crawl;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import lsg.Refusal;
import lsg.ingest.html.Content;
import lsg.ingest.source.PageList;
import lsg.ingest.source.Sitemap;
import lsg.ingest.source.TextFile;
import lsg.ingest.url.WebUrl;

/** Reads seeds from a sitemap, or from a list with a URL on each line, alone or in a table. */
public final class SeedFile {
  private static final WebUrl NOWHERE = new WebUrl("http", "sitemap.invalid", "/", "");

  private static final Pattern SOURCE = column("source|from|origin|referr?er|referring|parent");
  private static final Pattern TARGET = column("target|to|destination|dest|linked");
  private static final Pattern SECOND_URL = Pattern.compile("(?i)://.*?[\\t,;][ \"]*+https?://");

  private SeedFile() {}

  private static Pattern column(String names) {
    return Pattern.compile(
        "(?i)(?:^|[\\t,;])[ \"]*+(?:(?:link|url|page)[ _-]?)?(?:"
            + names
            + ")(?:[ _-]?(?:url|uri|page|address))*[ \"]*+(?:[\\t,;]|$)");
  }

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
      if (isLinkTable(text, seeds.pages())) {
        throw new Refusal(
            file
                + " looks like a table of links, with a source and a target in each row, as other crawlers export them. lsg needs the pages themselves: give it the site's URL, a folder or a web archive, or a list with one URL on each line to crawl those.");
      }
    } else {
      Sitemap sitemap =
          Sitemap.parse(bytes, NOWHERE).orElse(new Sitemap(List.of(), List.of(), true));
      if (!sitemap.whole()) {
        notes.accept(file + " is not well-formed XML, and was read only up to the error.");
      }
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

  /** Its header names both ends of a link, or its rows have two URLs and repeat the first. */
  private static boolean isLinkTable(String text, List<WebUrl> firstUrls) {
    boolean named =
        text.lines()
            .takeWhile(line -> !line.contains("://"))
            .anyMatch(line -> SOURCE.matcher(line).find() && TARGET.matcher(line).find());
    return named
        || (Set.copyOf(firstUrls).size() < firstUrls.size()
            && 2 * text.lines().filter(line -> SECOND_URL.matcher(line).find()).count()
                > firstUrls.size());
  }
}
