package lsg.app.importer;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import lsg.ingest.source.Snapshot;

/**
 * The sites of one transaction: either one, which the procedures write in batches, or several small
 * ones, which share a commit.
 */
record SiteGroup(List<Map.Entry<String, Snapshot>> sites, boolean small) {
  /** Pages, redirects and link targets, of which each is about one write. */
  private static final int MAX_SIZE = 2_000;

  /** In the order given, so that two imports take the locks of their sites alike. */
  static List<SiteGroup> of(Map<String, Snapshot> sites) throws IOException {
    List<SiteGroup> groups = new ArrayList<>();
    int room = 0;
    for (Map.Entry<String, Snapshot> site : sites.entrySet()) {
      int size = sites.size() == 1 ? MAX_SIZE : size(site.getValue());
      if (size > room) {
        groups.add(new SiteGroup(new ArrayList<>(), size < MAX_SIZE));
        room = MAX_SIZE;
      }
      groups.get(groups.size() - 1).sites.add(site);
      room -= size;
    }
    return groups;
  }

  List<String> names() {
    return sites.stream().map(Map.Entry::getKey).toList();
  }

  /** Counts no further than the limit. */
  private static int size(Snapshot site) throws IOException {
    int size = site.pages().size() + site.redirects().size();
    for (var pages = site.pages().values().iterator(); pages.hasNext() && size < MAX_SIZE; ) {
      size += site.spool().document(pages.next()).hrefs().size();
    }
    return Math.min(size, MAX_SIZE);
  }
}
