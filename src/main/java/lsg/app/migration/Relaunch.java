package lsg.app.migration;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import lsg.Labelled;
import lsg.Refusal;
import lsg.app.client.Store;
import lsg.app.output.Row;
import lsg.ingest.url.WebUrl;
import lsg.insight.diff.Migration.Match;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;

/**
 * A migration, with the new site's URLs as they are once it is published.
 *
 * @param base the new site's
 * @param pages the URLs of the new site's pages
 */
public record Relaunch(WebUrl base, List<Route> routes, Set<String> pages) {
  /** Where an old URL should lead; {@code to} is null if it is gone and nothing is proposed. */
  public record Route(WebUrl from, @Nullable WebUrl to, Match match) {}

  /** {@code published} takes the place of the base that the new site was stored with. */
  public static Relaunch of(Store store, List<Row> moves, String site, @Nullable WebUrl published) {
    String stored = store.baseUrl(site);
    WebUrl base = published == null ? url(stored) : published;
    Function<String, WebUrl> rebased =
        url -> url(url.startsWith(stored) ? base + Urls.relative(url, stored) : url);
    return new Relaunch(
        base,
        moves.stream()
            .map(
                row ->
                    new Route(
                        url(row.text("from")),
                        row.get("to") == null ? null : rebased.apply(row.text("to")),
                        Labelled.named(Match.class, "match", row.text("match"))))
            .toList(),
        store.call("pages", site).stream()
            .filter(row -> row.get("title") != null) // Only a page has one, if only an empty one.
            .map(row -> rebased.apply(row.text("url")).toString())
            .collect(Collectors.toSet()));
  }

  static WebUrl url(String text) {
    return WebUrl.parse(text)
        .orElseThrow(() -> new Refusal(text + " is not an http or https URL."));
  }
}
