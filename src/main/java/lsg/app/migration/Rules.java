package lsg.app.migration;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lsg.ingest.url.WebUrl;
import lsg.insight.diff.IndexFiles;
import lsg.insight.diff.Migration.Match;
import lsg.model.page.PercentEncoding;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;

/**
 * Writes a migration's redirects for a server. No rule is for a path at which the new site has a
 * page, and every rule leads to one or to another site, so the rules neither hide a page nor form a
 * chain.
 */
public final class Rules {
  /** nginx reads no longer word in its configuration. */
  private static final int MAX_LENGTH = 4000;

  private static final String PAGE = "page";
  private static final String OLD_REDIRECT = "old redirect";

  /** What got no rule, and why. */
  private record Omission(String noun, String why) {}

  private final Relaunch relaunch;
  private final boolean withHost;

  /** The paths, with their queries, at which the new site has a page. */
  private final Set<String> pages = new HashSet<>();

  private final Set<String> pathsWithQueries = new HashSet<>();

  /** {@code withHost} makes the rules name the new site's host, and not only its paths. */
  public Rules(Relaunch relaunch, boolean withHost) {
    this.relaunch = relaunch;
    this.withHost = withHost;
    for (String page : relaunch.pages()) {
      WebUrl url = Relaunch.url(page);
      pages.add(IndexFiles.with(target(url)));
      pages.add(IndexFiles.without(target(url)));
      if (!url.query().isEmpty()) {
        pathsWithQueries.add(PercentEncoding.normalise(url.path()));
      }
    }
  }

  private static String target(WebUrl url) {
    return PercentEncoding.normalise(url.path()) + url.query();
  }

  /**
   * Tells {@code notes} how many pages and old redirects got a rule, and how many got none and why.
   */
  public void write(RuleFormat format, Writer out, Consumer<String> notes) throws IOException {
    Set<String> taken = new HashSet<>(pages);
    relaunch.routes().forEach(route -> taken.add(target(route.from())));
    // Of old redirects that differ only in their scheme or host, one rule does for all.
    Set<Relaunch.Route> inherited = new LinkedHashSet<>();
    for (Relaunch.Route redirect : relaunch.redirects()) {
      if (taken.add(target(redirect.from())) || isShadowed(redirect)) {
        inherited.add(redirect);
      }
    }
    Map<Omission, List<WebUrl>> leftOut = new LinkedHashMap<>();
    Map<String, Integer> written = new HashMap<>();
    out.write(format.head + "\n");
    for (Relaunch.Route route : inOrder(inherited)) {
      String noun = inherited.contains(route) ? OLD_REDIRECT : PAGE;
      String why = write(route, format, taken, out);
      if (why == null) {
        written.merge(noun, 1, Integer::sum);
      } else if (route.match() != Match.SAME || !pages.contains(target(route.from()))) {
        leftOut
            .computeIfAbsent(new Omission(noun, why), unused -> new ArrayList<>())
            .add(route.from());
      }
    }
    out.flush();
    notes.accept("Wrote redirects for " + Texts.count(written.getOrDefault(PAGE, 0), PAGE) + ".");
    if (written.containsKey(OLD_REDIRECT)) {
      notes.accept("Carried over " + Texts.count(written.get(OLD_REDIRECT), OLD_REDIRECT) + ".");
    }
    if (!withHost
        && relaunch.routes().stream()
            .anyMatch(route -> !route.from().site().equals(relaunch.base().site()))) {
      notes.accept(
          "The rules name no host. If the new site is published on another, give its URL as --base-url.");
    }
    leftOut.forEach(
        (omission, urls) ->
            notes.accept(
                "No rule for %s, such as %s: %s."
                    .formatted(
                        Texts.count(urls.size(), omission.noun()), urls.get(0), omission.why())));
  }

  /**
   * Whether the new site has a page at an old URL, and it is not the one that the URL should lead
   * to.
   */
  private boolean isShadowed(Relaunch.Route route) {
    String from = target(route.from());
    return pages.contains(from)
        && (route.to() == null
            || !IndexFiles.without(from).equals(IndexFiles.without(target(route.to()))));
  }

  /** Where the first rule that fits wins, one with more parameters must come first. */
  private List<Relaunch.Route> inOrder(Set<Relaunch.Route> inherited) {
    return Stream.concat(relaunch.routes().stream(), inherited.stream())
        .sorted(Comparator.comparingInt(route -> -route.from().query().split("[?&]", -1).length))
        .toList();
  }

  /** Returns why it wrote nothing, or null. */
  private @Nullable String write(
      Relaunch.Route route, RuleFormat format, Set<String> taken, Writer out) throws IOException {
    WebUrl from = route.from();
    WebUrl to = route.to();
    if (to == null) {
      return route.match() == Match.GONE
          ? "gone, with only the home page left above"
          : "it led to no page";
    }
    if (pages.contains(target(from))) {
      return "the new site has another page at that URL";
    }
    List<String> texts = new ArrayList<>();
    for (String path : paths(from, taken)) {
      boolean anyQuery = from.query().isEmpty() && !pathsWithQueries.contains(path);
      format.text(new Rule(path, from.query(), anyQuery, destination(to))).ifPresent(texts::add);
    }
    if (texts.isEmpty()
        || texts.stream().anyMatch(text -> text.getBytes(UTF_8).length > MAX_LENGTH)) {
      return "the server cannot match a URL of that length or with that query";
    }
    if (route.match() == Match.GONE) {
      out.write("# Gone, and sent to the nearest page above it:\n");
    }
    out.write(String.join("\n", texts) + "\n");
    return null;
  }

  /** A folder's own page was also served without its file's name, and without the slash. */
  private static List<String> paths(WebUrl from, Set<String> taken) {
    String path = PercentEncoding.normalise(from.path());
    String folder = IndexFiles.without(path);
    List<String> paths = new ArrayList<>(List.of(path));
    if (folder.endsWith("/")) {
      Stream.of(folder, folder.substring(0, folder.length() - 1))
          .filter(other -> !other.isEmpty() && taken.add(other + from.query()))
          .forEach(paths::add);
    }
    return paths;
  }

  private String destination(WebUrl to) {
    boolean whole =
        withHost || to.path().startsWith("//") || !to.origin().equals(relaunch.base().origin());
    return (whole ? to.origin() : "")
        + WebUrl.escape(IndexFiles.without(to.path() + to.query())).replace("$", "%24");
  }
}
