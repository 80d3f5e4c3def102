package lsg.app.importer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import lsg.ingest.html.PageReader;
import lsg.ingest.source.LinkResolver;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Target;
import lsg.model.page.PageCodec;
import lsg.model.page.ResourceKind;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import org.neo4j.driver.SimpleQueryRunner;

/**
 * Streams a snapshot to the database. All its calls belong in one transaction, which holds the
 * site's lock while the procedures commit batches of their own.
 */
public final class GraphWriter {

  private final SimpleQueryRunner tx;
  private final String site;
  private final Optional<String> storedSource;
  private final Map<String, Long> storedDigests = new HashMap<>();
  private final Set<String> storedInSitemap = new HashSet<>();

  /** Waits until no one else writes to the site. */
  public GraphWriter(SimpleQueryRunner tx, String site) {
    this.tx = tx;
    this.site = site;
    storedSource =
        tx.run("CALL lsg.internal.lock($site)", Map.of("site", site)).stream()
            .map(row -> row.get("source").asString())
            .findFirst();
  }

  /**
   * Makes the stored site match the snapshot, and leaves it to be analysed. A partial snapshot only
   * adds and updates.
   *
   * @param replace whether it may take the place of another source, or remove most of the pages
   * @return why the site is partial; empty if it is not
   */
  public List<String> write(
      Snapshot snapshot, @Nullable String home, boolean replace, Progress progress) {
    var update = new Update(site, storedSource, storedUrls(), snapshot, replace);
    Map<String, @Nullable Object> facts =
        new HashMap<>(
            Map.of("site", site, "url", snapshot.base().toString(), "source", snapshot.source()));
    facts.put("home", home);
    tx.run("CALL lsg.internal.begin($site, $url, $source, $home)", facts).consume();

    var resolver = new LinkResolver(snapshot);
    try (Progress.Task task = progress.start("Storing", snapshot.pages().size());
        var pages = new Sender(tx, "putPages", site)) {
      resolver.forEachPage(
          ForkJoinPool.commonPool(),
          page -> changedRow(page, resolver, update),
          changed -> {
            changed.ifPresent(page -> pages.add(page.row(), page.bytes()));
            task.advance(1);
          });
    }
    send(
        "putResources",
        resolver.resources().values().stream()
            .filter(resource -> !update.keepsStored(resource))
            .map(resource -> row(resource, resolver, update)));
    send(
        "putResources",
        update.merged().keySet().stream()
            .map(
                url ->
                    row(new Target.Resource(url, ResourceKind.REDIRECT, null), resolver, update)));
    send(
        "redirect",
        Stream.concat(resolver.redirects().entrySet().stream(), update.merged().entrySet().stream())
            .map(hop -> Map.of("url", hop.getKey(), "to", hop.getValue())));
    send("remove", update.removed().filter(url -> !resolver.resources().containsKey(url)));
    tx.run(
            "CALL lsg.internal.limit($site, $limits) CALL lsg.internal.finish($site)",
            Map.of("site", site, "limits", update.limits()))
        .consume();
    return update.limits();
  }

  private record PageRow(Map<String, Object> row, int bytes) {}

  /** Empty if the page is stored as it is. */
  private Optional<PageRow> changedRow(
      LinkResolver.Resolved page, LinkResolver resolver, Update update) {
    Map<String, Object> row = row(page.url(), resolver, update);
    long digest = digest(page);
    Boolean listed = storedInSitemap.contains(page.url());
    if (Objects.equals(storedDigests.get(page.url()), digest)
        && row.getOrDefault("inSitemap", listed).equals(listed)) {
      return Optional.empty();
    }
    byte[] targets = PageCodec.encodeTargets(page.targets());
    row.putAll(
        Map.of(
            "title",
            page.title(),
            "targets",
            targets,
            "outline",
            page.outline(),
            "facts",
            page.facts(),
            "links",
            page.traits().links(),
            "source",
            page.traits().digest(),
            "digest",
            digest));
    if (page.annotations() != null) {
      row.put("annotations", page.annotations());
    }
    return Optional.of(new PageRow(row, targets.length + page.outline().length));
  }

  /** Equal for pages that would be stored alike, so that those need not be sent. */
  private static long digest(LinkResolver.Resolved page) {
    String facts =
        String.join(
            "\n",
            page.title(),
            String.join(" ", page.targets()),
            Arrays.toString(page.annotations()));
    return Long.rotateLeft(PageReader.digest(facts.getBytes(UTF_8)), 1)
        + Long.rotateLeft(PageReader.digest(page.outline()), 2)
        + Long.rotateLeft(PageReader.digest(page.facts()), 3)
        + page.traits().digest();
  }

  /** Whether each stored URL is a page. Also notes what tells if a page has changed. */
  private Map<String, Boolean> storedUrls() {
    Map<String, Boolean> urls = new HashMap<>();
    if (storedSource.isPresent()) {
      Result rows = tx.run("CALL lsg.internal.urls($site)", Map.of("site", site));
      rows.forEachRemaining(
          (Record row) -> {
            urls.put(row.get("url").asString(), row.get("page").asBoolean());
            if (row.get("inSitemap").asBoolean()) {
              storedInSitemap.add(row.get("url").asString());
            }
            if (!row.get("digest").isNull()) {
              storedDigests.put(row.get("url").asString(), row.get("digest").asLong());
            }
          });
    }
    return urls;
  }

  /** A partial import may not have seen the sitemaps, so it takes no URL out of them. */
  private static Map<String, Object> row(String url, LinkResolver resolver, Update update) {
    Map<String, Object> row = new HashMap<>();
    row.put("url", url);
    if (resolver.inSitemap(url) || update.deletes()) {
      row.put("inSitemap", resolver.inSitemap(url));
    }
    return row;
  }

  private static Map<String, Object> row(
      Target.Resource resource, LinkResolver resolver, Update update) {
    Map<String, Object> row = row(resource.url(), resolver, update);
    row.put("kind", resource.kind().label());
    if (resource.status() != null) {
      row.put("status", resource.status());
    }
    return row;
  }

  private void send(String procedure, Stream<?> rows) {
    try (var sender = new Sender(tx, procedure, site)) {
      rows.forEach(row -> sender.add(row, 0));
    }
  }
}
