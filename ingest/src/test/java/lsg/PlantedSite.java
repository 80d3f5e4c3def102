package lsg;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A generated site whose subsites are known: a tree of hub pages, with about 40 links on each page
 * in a main menu, a trail, a section menu, a pager, prose and a footer. Its URLs say nothing.
 */
public final class PlantedSite {
  private static final int PROSE_LINKS = 11;
  private static final int FOOTER_LINKS = 4;

  /** How many children the pages of each level have. */
  private final int[] fanOuts;

  /** The number of each level's first page, and then the number of pages. */
  private final int[] firsts;

  public PlantedSite(int... fanOuts) {
    this.fanOuts = fanOuts;
    firsts = new int[fanOuts.length + 2];
    int width = 1;
    for (int level = 0; level <= fanOuts.length; level++) {
      firsts[level + 1] = firsts[level] + width;
      width *= level < fanOuts.length ? fanOuts[level] : 0;
    }
  }

  public int pages() {
    return firsts[firsts.length - 1];
  }

  /** For the path of each hub below the home page, the number of pages in its subtree. */
  public Map<String, Integer> subsites() {
    Map<String, Integer> sizes = new HashMap<>();
    int size = 1;
    for (int level = fanOuts.length - 1; level > 0; level--) {
      size = 1 + fanOuts[level] * size;
      for (int page = firsts[level]; page < firsts[level + 1]; page++) {
        sizes.put(path(page), size);
      }
    }
    return sizes;
  }

  /** Writes its files. The seed chooses where the links in prose lead. */
  public Path writeTo(Path folder, long seed) throws IOException {
    for (int page = 0; page < pages(); page += 1000) {
      Files.createDirectories(folder.resolve(String.valueOf(page / 1000)));
    }
    IntStream.range(0, pages())
        .parallel()
        .forEach(page -> write(folder.resolve(path(page).substring(1)), html(page, seed)));
    return folder;
  }

  private static void write(Path file, String html) {
    try {
      Files.writeString(file, html);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String html(int page, long seed) {
    var random = new java.util.SplittableRandom(seed * pages() + page);
    List<Integer> trail = new ArrayList<>();
    for (int at = page; at > 0; at = parent(at)) {
      trail.add(0, parent(at));
    }
    int[] siblings = page == 0 ? new int[] {0} : children(parent(page));
    var html = new StringBuilder("<!doctype html><title>Page " + page + "</title>");
    html.append("<header><nav>").append(list(children(0))).append("</nav></header>");
    html.append("<nav class=breadcrumb>")
        .append(list(trail.stream().mapToInt(each -> each).toArray()))
        .append("</nav>");
    if (page > 0) {
      html.append("<aside>")
          .append(list(children(trail.size() > 1 ? trail.get(1) : page)))
          .append("</aside>");
    }
    html.append("<main><h1>Page ").append(page).append("</h1><p>");
    for (int link = 0; link < PROSE_LINKS; link++) {
      int target =
          link % 2 == 0 ? siblings[random.nextInt(siblings.length)] : random.nextInt(pages());
      html.append("Some words of a sentence lead on to ")
          .append(link(target, "page " + target))
          .append(". ");
    }
    html.append("</p>").append(list(children(page))).append("<div class=pager>");
    html.append(page > siblings[0] ? link(page - 1, "Previous") : "");
    html.append(page < siblings[siblings.length - 1] ? link(page + 1, "Next") : "");
    html.append("</div></main><footer>");
    IntStream.range(0, FOOTER_LINKS)
        .forEach(at -> html.append("<a href=https://partner" + at + ".test/>Partner</a>"));
    return html.append("</footer>").toString();
  }

  private int level(int page) {
    int at = Arrays.binarySearch(firsts, page);
    return at >= 0 ? at : -at - 2;
  }

  private int parent(int page) {
    int above = level(page) - 1;
    return firsts[above] + (page - firsts[above + 1]) / fanOuts[above];
  }

  private int[] children(int page) {
    int level = level(page);
    if (level == fanOuts.length) {
      return new int[0];
    }
    int first = firsts[level + 1] + (page - firsts[level]) * fanOuts[level];
    return IntStream.range(first, first + fanOuts[level]).toArray();
  }

  private static String path(int page) {
    return page == 0 ? "/index.html" : "/" + page / 1000 + "/" + page + ".html";
  }

  private static String link(int page, String text) {
    return "<a href=" + path(page) + ">" + text + "</a>";
  }

  private static String list(int[] pages) {
    return Arrays.stream(pages)
        .mapToObj(page -> "<li>" + link(page, "Page " + page))
        .collect(Collectors.joining("", "<ul>", "</ul>"));
  }
}
