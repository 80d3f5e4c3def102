package lsg.app.importer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import lsg.app.importer.Calls.Procedure;
import lsg.ingest.html.PageReader;
import lsg.ingest.source.Coverage;
import lsg.ingest.source.LinkResolver;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Target;
import lsg.ingest.url.WebUrl;
import lsg.model.page.PageCodec;
import lsg.model.page.ResourceKind;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Record;
import org.neo4j.driver.SimpleQueryRunner;

/**
 * Streams the snapshots of a group to the database. All its calls belong in one transaction, which
 * holds the sites' locks while the procedures commit batches of their own.
 */
final class GraphWriter {

  /** A small site may take the place of a large one, which one transaction should not remove. */
  private static final int MAX_STORED_AT_ONCE = 2_000;

  private static final String LOCK =
      "UNWIND $sites AS site CALL lsg.internal.lock(site) YIELD source, url, reach RETURN *";

  private final SimpleQueryRunner tx;
  private final boolean small;
  private final Calls calls;
  private final Map<String, Record> origins = new HashMap<>();

  /** Waits until no one else writes to the sites. */
  GraphWriter(SimpleQueryRunner tx, SiteGroup group) {
    this.tx = tx;
    small = group.small();
    calls = new Calls(tx, small);
    tx.run(LOCK, Map.of("sites", group.names()))
        .forEachRemaining(row -> origins.put(row.get("site").asString(), row));
  }

  /** Sends what is still to be written. */
  void flush() {
    calls.flush();
  }

  /**
   * Makes the stored site match the snapshot, as {@link Update} decides, and leaves it to be
   * analysed. Adds the pages that it removes to the snapshot's problems.
   *
   * @param replace whether it may take the place of another source, or remove most of the pages
   * @return why the site is partial; empty if it is not
   */
  List<String> write(
      String site, Snapshot snapshot, @Nullable String home, boolean replace, Progress progress) {
    StoredUrls stored =
        Optional.ofNullable(origins.get(site))
            .map(row -> StoredUrls.read(tx, site, row))
            .orElseGet(() -> StoredUrls.none(snapshot));
    var update = new Update(site, stored, snapshot, replace);
    boolean atOnce = small && stored.entries().size() <= MAX_STORED_AT_ONCE;

    calls.add(Procedure.BEGIN, site, snapshot.base().toString(), snapshot.source(), home, atOnce);

    var resolver = new LinkResolver(snapshot);
    try (Progress.Task task = progress.start("Storing", snapshot.pages().size());
        var pages = new Sender(calls, Procedure.PUT_PAGES, site)) {
      resolver.forEachPage(
          ForkJoinPool.commonPool(),
          page -> changedRow(page, stored.entries().get(page.url()), resolver, update),
          changed -> {
            changed.ifPresent(page -> pages.add(page.row(), page.bytes()));
            task.advance(1);
          });
    }
    Map<String, Target.Resource> resources = resolver.resources();
    for (String url : update.changed()) {
      // A URL that has turned out to be another name of a page becomes a redirect to it.
      String target = resolver.locate(WebUrl.parse(url).orElseThrow());
      if (!target.equals(url)) {
        resources.put(url, new Target.Resource(url, ResourceKind.REDIRECT, null));
        resolver.redirects().put(url, target);
      }
    }
    send(
        Procedure.PUT_RESOURCES,
        site,
        resources.values().stream()
            .filter(resource -> !update.keepsStored(resource))
            .map(resource -> row(resource, snapshot.coverage(), resolver, update)));
    send(
        Procedure.REDIRECT,
        site,
        resolver.redirects().entrySet().stream()
            .map(hop -> Map.of("url", hop.getKey(), "to", hop.getValue())));
    send(Procedure.REMOVE, site, update.removed().filter(url -> !resources.containsKey(url)));
    update.lostPages().forEach(url -> snapshot.problems().add(Problem.REMOVED, url));
    List<String> limits = new ArrayList<>(snapshot.coverage().limits());
    keep(site, update.keptPages(), replace).ifPresent(limits::add);
    calls.add(
        Procedure.FINISH,
        site,
        limits,
        update.reach(),
        Objects.toString(snapshot.coverage().archivedAt(), ""));
    return limits;
  }

  /** Marks the pages that stay from earlier imports, and says how many and how old they are. */
  private Optional<String> keep(String site, List<String> pages, boolean replace) {
    if (pages.isEmpty()) {
      return Optional.empty();
    }
    calls.flush();
    String age =
        tx
            .run("CALL lsg.internal.keep($site, $urls)", Map.of("site", site, "urls", pages))
            .list(row -> row.get("lastSeen").asZonedDateTime())
            .stream()
            .map(
                time ->
                    "the oldest last seen on %s, %s ago"
                        .formatted(
                            time.toLocalDate(),
                            Texts.count(
                                ChronoUnit.DAYS.between(time, ZonedDateTime.now(time.getZone())),
                                "day")))
            .findFirst()
            .orElse("last seen by an earlier version of lsg");
    return Optional.of(
        "kept %s not read this time, such as %s, %s%s"
            .formatted(
                Texts.count(pages.size(), "stored page"),
                pages.get(0),
                age,
                replace ? "" : " (--replace drops all but those that a server's fault hides)"));
  }

  private record PageRow(Map<String, Object> row, int bytes) {}

  /** Empty if the page is stored as it is. */
  private Optional<PageRow> changedRow(
      LinkResolver.Resolved page,
      StoredUrls.@Nullable Entry stored,
      LinkResolver resolver,
      Update update) {
    Map<String, Object> row = row(page.url(), resolver, update);
    long digest = digest(page);
    if (stored != null
        && Objects.equals(stored.digest(), digest)
        && row.getOrDefault("inSitemap", stored.inSitemap()).equals(stored.inSitemap())) {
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

  /** An import that has not seen all the sitemaps takes no URL out of them. */
  private static Map<String, Object> row(String url, LinkResolver resolver, Update update) {
    Map<String, Object> row = new HashMap<>();
    row.put("url", url);
    if (resolver.inSitemap(url) || update.knowsSitemaps()) {
      row.put("inSitemap", resolver.inSitemap(url));
    }
    return row;
  }

  private static Map<String, Object> row(
      Target.Resource resource, Coverage coverage, LinkResolver resolver, Update update) {
    Map<String, Object> row = row(resource.url(), resolver, update);
    row.put("kind", resource.kind().label());
    if (coverage.isListed(resource.url())) {
      row.put("listed", true);
    }
    if (resource.status() != null) {
      row.put("status", resource.status());
    }
    return row;
  }

  private void send(Procedure procedure, String site, Stream<?> rows) {
    try (var sender = new Sender(calls, procedure, site)) {
      rows.forEach(row -> sender.add(row, 0));
    }
  }
}
