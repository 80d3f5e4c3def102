package lsg.app.migration;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import lsg.Labelled;
import lsg.Refusal;
import lsg.app.client.Store;
import lsg.app.output.Row;
import lsg.ingest.url.WebUrl;
import lsg.insight.diff.IndexFiles;
import lsg.insight.diff.Migration.Match;
import lsg.insight.inventory.PageRow;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;

/**
 * A migration, with the new site's URLs as they are once it is published.
 *
 * @param base the new site's
 * @param routes one for each old page
 * @param redirects one for each URL that the old site redirects, straight to where that ends now
 * @param pages the URLs of the new site's pages
 */
public record Relaunch(WebUrl base, List<Route> routes, List<Route> redirects, Set<String> pages) {
  /** Where an old URL should lead; {@code to} is null if it is gone and nothing is proposed. */
  public record Route(WebUrl from, @Nullable WebUrl to, Match match) {}

  /** {@code published} takes the place of the base that the new site was stored with. */
  public static Relaunch of(
      Store store, List<Row> moves, String oldSite, String site, @Nullable WebUrl published) {
    String stored = store.baseUrl(site);
    WebUrl base = published == null ? url(stored) : published;
    Function<String, WebUrl> rebased =
        url -> url(url.startsWith(stored) ? base + Urls.relative(url, stored) : url);
    Map<String, Route> routes = new LinkedHashMap<>();
    for (Row row : moves) {
      routes.put(
          row.text("from"),
          new Route(
              url(row.text("from")),
              row.get("to") == null ? null : rebased.apply(row.text("to")),
              Labelled.named(Match.class, "match", row.text("match"))));
    }
    List<String> hosts = List.of(url(store.baseUrl(oldSite)).site(), base.site());
    return new Relaunch(
        base,
        List.copyOf(routes.values()),
        store.call("pages", oldSite).stream()
            .filter(
                row ->
                    row.get("redirectsTo") != null
                        && !Objects.equals(row.get("status"), PageRow.OK))
            .flatMap(
                row ->
                    carriedOver(url(row.text("url")), row.text("redirectsTo"), routes, hosts)
                        .stream())
            .toList(),
        store.call("pages", site).stream()
            .filter(row -> row.get("title") != null) // Only a page has one, if only an empty one.
            .map(row -> rebased.apply(row.text("url")).toString())
            .collect(Collectors.toSet()));
  }

  /**
   * Empty if it only leads to another spelling of a page's URL, which the page's own route covers.
   */
  private static Optional<Route> carriedOver(
      WebUrl from, String end, Map<String, Route> routes, List<String> ownHosts) {
    Route route = routes.get(end);
    if (route == null) {
      WebUrl elsewhere =
          WebUrl.parse(end).filter(url -> !ownHosts.contains(url.site())).orElse(null);
      return Optional.of(new Route(from, elsewhere, Match.MOVED));
    }
    return plain(from).equals(plain(route.from()))
        ? Optional.empty()
        : Optional.of(
            new Route(from, route.to(), route.match() == Match.GONE ? Match.GONE : Match.MOVED));
  }

  private static String plain(WebUrl url) {
    return IndexFiles.without(url.path()).replaceFirst("/$", "") + url.query();
  }

  static WebUrl url(String text) {
    return WebUrl.parse(text)
        .orElseThrow(() -> new Refusal(text + " is not an http or https URL."));
  }
}
