package lsg;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.analysis.Analysis;
import lsg.analysis.LoadedSite;
import lsg.analysis.Settings;
import lsg.analysis.Step;
import lsg.analysis.Timings;
import lsg.graph.Checkpoint;
import lsg.model.page.PageContent;
import lsg.model.site.BlockRule;
import lsg.model.site.SiteInput;
import lsg.model.site.Urls;

/**
 * A site of inline HTML, analysed in memory. In a page, {@code [b]} is a link to page {@code b},
 * and {@code [b Text]} one with its own text. Names are all in one folder, so they reveal nothing.
 */
public final class HtmlSite {
  private static final String BASE = "https://site.test/";
  private static final Pattern LINK = Pattern.compile("\\[([\\w/.#]+) ?([^]]*)]");

  private final Map<String, String> bodies = new HashMap<>();
  private final Map<String, String> titles = new HashMap<>();

  /** Links to some pages, each as an item of one list. */
  public static String list(String... names) {
    return Arrays.stream(names)
        .map(name -> "<li>[" + name + "]</li>")
        .collect(Collectors.joining("", "<ul>", "</ul>"));
  }

  /** The prefix with each number from 1 up. */
  public static String[] numbered(String prefix, int count) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(number -> prefix + number)
        .toArray(String[]::new);
  }

  /** Appends to the body of each page. */
  public HtmlSite add(String html, String... names) {
    Arrays.stream(names).forEach(name -> bodies.merge(name, html, String::concat));
    return this;
  }

  /** Gives some pages one title, in place of one of their own. */
  public HtmlSite title(String title, String... names) {
    Arrays.stream(names).forEach(name -> titles.put(name, title));
    return this;
  }

  /** Puts something before and after the body of every page so far. */
  public HtmlSite wrap(String before, String after) {
    bodies.replaceAll((name, body) -> before + "<main><h1>Title</h1>" + body + "</main>" + after);
    return this;
  }

  public Analysis analyse() {
    var input = new SiteInput.Builder();
    bodies.keySet().forEach(name -> input.addPage(BASE + name));
    LoadedSite site =
        LoadedSite.of(
            input.build(BASE, false, url -> () -> read(Urls.relative(url, BASE))),
            BlockRule.LAYOUT,
            Runnable::run,
            Checkpoint.NEVER_STOP);
    Settings settings =
        new Settings(Map.of(), BlockRule.LAYOUT, bodies.containsKey("home") ? "home" : null);
    return Analysis.of(site, settings, Step.DETECT, new Timings(), Checkpoint.NEVER_STOP);
  }

  private PageContent read(String name) {
    String html =
        LINK.matcher(bodies.get(name))
            .replaceAll(
                link -> "<a href='$1'>" + (link.group(2).isEmpty() ? "To $1" : "$2") + "</a>");
    return ParsedHtml.read(
        titles.getOrDefault(name, "Page " + name + " - Site"),
        html,
        href -> BASE + (href.isEmpty() ? name : href));
  }
}
