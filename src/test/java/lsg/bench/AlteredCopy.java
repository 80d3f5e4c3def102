package lsg.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import lsg.ingest.folder.FolderFiles;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Target;
import lsg.ingest.url.WebUrl;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/**
 * A copy of a site's folder after a relaunch. Every page but the home page gets a random name in
 * one folder. A tenth of them are removed, with the links to them. A third get another title and
 * heading, made of words from the site's titles.
 */
final class AlteredCopy {
  static final String BASE = "https://relaunch.test/";

  private static final Pattern WORD = Pattern.compile("[\\u3040-\\u9fff]|[\\p{L}\\p{N}]+");

  private final Snapshot site;
  private final Random random;
  private final List<String> words;
  private final Map<String, String> names = new TreeMap<>();

  AlteredCopy(Snapshot site, List<String> titles, long seed) {
    this.site = site;
    random = new Random(seed);
    words =
        titles.stream()
            .flatMap(title -> WORD.matcher(title).results())
            .map(java.util.regex.MatchResult::group)
            .distinct()
            .toList();
    String home = site.home(null).orElse("");
    for (String url : site.pages().keySet().stream().map(WebUrl::toString).sorted().toList()) {
      if (url.equals(home)) {
        names.put(url, "index.html");
      } else if (random.nextInt(10) > 0) {
        names.put(url, Long.toHexString(random.nextLong()) + ".html");
      }
    }
  }

  /** The new URL of each page that is kept, by its old one. */
  Map<String, String> moves() {
    Map<String, String> moves = new TreeMap<>();
    names.forEach((url, name) -> moves.put(url, BASE + name));
    return moves;
  }

  /** {@code edited} is the share of the words outside links, navigation and headings to replace. */
  void write(Path from, Path to, double edited) throws IOException {
    Files.createDirectories(to);
    for (Map.Entry<String, String> page : names.entrySet()) {
      WebUrl url = WebUrl.parse(page.getKey()).orElseThrow();
      Document html =
          Jsoup.parse(FolderFiles.at(from.toRealPath(), site.base(), url).orElseThrow());
      html.outputSettings().prettyPrint(false);
      relink(html, url);
      if (random.nextInt(3) == 0) {
        String title = word() + " " + word() + " " + word();
        html.title(title);
        html.select("h1:not(header h1, nav h1), main h1, article h1").stream()
            .limit(1)
            .forEach(heading -> heading.text(title));
      }
      if (edited > 0) {
        edit(html.body(), edited);
      }
      html.select("meta[charset], meta[http-equiv]").remove();
      html.charset(UTF_8);
      Files.write(to.resolve(page.getValue()), html.outerHtml().getBytes(UTF_8));
    }
  }

  private void relink(Document html, WebUrl url) {
    WebUrl base = url.resolve(html.select("base[href]").attr("href")).orElse(url);
    html.select("base").remove();
    for (Element link : html.select("a[href], area[href], link[href], frame[src], iframe[src]")) {
      String key = link.hasAttr("href") ? "href" : "src";
      if (!link.attr(key).startsWith("#")
          && base.resolve(link.attr(key)).flatMap(site::end).orElse(null)
              instanceof Target.Page page) {
        if (names.containsKey(page.url())) {
          link.attr(key, names.get(page.url()));
        } else {
          link.remove();
        }
      }
    }
  }

  private void edit(Element element, double share) {
    for (TextNode text : element.textNodes()) {
      text.text(
          WORD.matcher(text.getWholeText())
              .replaceAll(found -> random.nextDouble() < share ? word() : found.group()));
    }
    for (Element child : element.children()) {
      if (!Set.of("a", "nav", "h1", "script", "style").contains(child.normalName())) {
        edit(child, share);
      }
    }
  }

  private String word() {
    return words.get(random.nextInt(words.size()));
  }
}
