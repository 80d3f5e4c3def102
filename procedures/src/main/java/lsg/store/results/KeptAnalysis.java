package lsg.store.results;

import static java.util.Objects.requireNonNull;

import java.lang.ref.SoftReference;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import lsg.store.schema.SiteNode;
import org.jspecify.annotations.Nullable;

/**
 * The server's last complete analysis, which spares a correction the reading of every page. Neo4j's
 * public API gives a plugin no state but static fields. It is dropped when a site is read or
 * written, or memory runs short, and is used only while the site is as it left it.
 *
 * @param stamp the element id of the site's node, which names its database too, and its revision,
 *     which no other state of the site has
 */
record KeptAnalysis(String stamp, SiteResults results) {
  private static final AtomicReference<SoftReference<@Nullable KeptAnalysis>> LAST =
      new AtomicReference<>(new SoftReference<>(null));

  private static String stampOf(SiteNode site) {
    return site.node().getElementId() + " " + site.revision();
  }

  static Optional<SiteResults> of(SiteNode site) {
    return Optional.ofNullable(requireNonNull(LAST.get()).get())
        .filter(kept -> kept.stamp.equals(stampOf(site)))
        .map(KeptAnalysis::results);
  }

  static void forget() {
    requireNonNull(LAST.get()).clear();
  }

  static void keep(SiteNode site, SiteResults results) {
    LAST.set(new SoftReference<>(new KeptAnalysis(stampOf(site), results)));
  }
}
