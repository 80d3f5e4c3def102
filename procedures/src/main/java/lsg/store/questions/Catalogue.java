package lsg.store.questions;

import java.util.List;
import lsg.Refusal;
import lsg.model.page.PageCodec;
import lsg.store.schema.SiteNode;
import lsg.store.transactions.Database;
import lsg.store.transactions.SiteLock;
import org.jspecify.annotations.Nullable;

/** What a database holds. */
public final class Catalogue {
  /** {@code lacks} says what is absent because an earlier version stored the site. */
  public record Entry(
      String name,
      String url,
      String state,
      long pages,
      String source,
      boolean partial,
      @Nullable String lacks) {}

  private Catalogue() {}

  public static List<Entry> sites(Database database) {
    return SiteNode.KIND.all(database.caller()).stream()
        .map(
            site ->
                new Entry(
                    site.name(),
                    site.url(),
                    site.state(),
                    site.pages(),
                    site.source(),
                    site.isPartial(),
                    site.lacks()))
        .toList();
  }

  public static long revision(Database database, String site) {
    return database.ask(site, SiteNode::revision);
  }

  /** The sites that can be asked about. If there are sites but none is ready, says why. */
  public static List<String> readySites(Database database) {
    List<SiteNode> all = SiteNode.KIND.all(database.caller());
    List<String> ready = all.stream().filter(SiteNode::isReady).map(SiteNode::name).toList();
    if (ready.isEmpty()) {
      all.forEach(SiteNode::requireReady);
    }
    return ready;
  }

  /** Checks that a client, this plugin and the stored sites agree. Says if the schema is there. */
  public static boolean open(Database database, long clientFormat) {
    if (clientFormat != PageCodec.FORMAT) {
      throw new Refusal(
          "The server's lsg plugin uses format %d and this command format %d. Use the same version of both."
              .formatted(PageCodec.FORMAT, clientFormat));
    }
    var unused = SiteNode.KIND.all(database.caller());
    return SiteLock.schemaExists(database.caller());
  }
}
