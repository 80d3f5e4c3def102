package lsg.app.importer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import lsg.Labelled;
import lsg.ingest.source.Snapshot;
import lsg.model.page.ResourceKind;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Record;
import org.neo4j.driver.SimpleQueryRunner;
import org.neo4j.driver.Value;

/**
 * A site as it is stored before an import writes to it.
 *
 * @param reach see {@link Reach#stored}
 * @param targets gives what some of its pages and redirects lead to
 */
record StoredUrls(
    String source,
    String base,
    List<String> reach,
    Map<String, Entry> entries,
    Function<List<String>, List<String>> targets) {
  /** A resource has a kind. A page has a digest, unless the last import did not see it. */
  record Entry(@Nullable ResourceKind kind, @Nullable Long digest, boolean inSitemap) {
    boolean isPage() {
      return kind == null;
    }
  }

  /** {@code origin} is the row that locking the site gave. */
  static StoredUrls read(SimpleQueryRunner tx, String site, Record origin) {
    Map<String, Entry> entries = new HashMap<>();
    tx.run("CALL lsg.internal.urls($site)", Map.of("site", site))
        .forEachRemaining(
            row ->
                entries.put(
                    row.get("url").asString(),
                    new Entry(
                        row.get("kind").isNull()
                            ? null
                            : Labelled.named(
                                ResourceKind.class, "kind", row.get("kind").asString()),
                        (Long) row.get("digest").asObject(),
                        row.get("inSitemap").asBoolean())));
    return new StoredUrls(
        origin.get("source").asString(),
        origin.get("url").asString(),
        origin.get("reach").asList(Value::asString),
        entries,
        urls ->
            tx.run("CALL lsg.internal.targets($site, $urls)", Map.of("site", site, "urls", urls))
                .list(row -> row.get("url").asString()));
  }

  /** What stands for a site that is not stored yet. */
  static StoredUrls none(Snapshot snapshot) {
    return new StoredUrls(
        snapshot.source(), snapshot.base().toString(), List.of(), Map.of(), urls -> List.of());
  }

  boolean isPage(String url) {
    return entries.containsKey(url) && entries.get(url).isPage();
  }
}
