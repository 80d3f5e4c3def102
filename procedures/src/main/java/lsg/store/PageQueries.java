package lsg.store;

import java.util.ArrayList;
import java.util.List;
import lsg.page.Anchor;
import lsg.page.Outline;
import lsg.site.PageNames;
import lsg.site.Site;
import org.neo4j.graphdb.Node;

/** Answers questions about one stored page. */
public final class PageQueries {
  public record Link(
      long position, String url, String text, String rel, String domPath, String landmark) {}

  private final Database database;

  public PageQueries(Database database) {
    this.database = database;
  }

  /** The links of a page that is named by its URL or its path. */
  public List<Link> links(String site, String name) {
    Site.Page page = database.ask(site, node -> StoredSite.page(find(node, name)));
    Outline outline = page.outline();
    List<Link> links = new ArrayList<>();
    for (Anchor anchor : outline.anchors()) {
      links.add(
          new Link(
              links.size(),
              page.targets().get(anchor.target()),
              anchor.text(),
              anchor.rel(),
              outline.path(anchor.box()),
              outline.landmark(anchor.box())));
    }
    return links;
  }

  private Node find(SiteNode site, String name) {
    return PageNames.candidates(name, site.url()).stream()
        .flatMap(url -> Nodes.at(database.caller(), site.name(), url).stream())
        .filter(node -> node.hasLabel(Labels.PAGE))
        .findFirst()
        .orElseThrow(() -> PageNames.unknown(name, site.url(), pageUrls(site)));
  }

  private List<String> pageUrls(SiteNode site) {
    List<String> urls = new ArrayList<>();
    Nodes.forEach(
        database.caller(),
        site.name(),
        node -> {
          if (node.hasLabel(Labels.PAGE)) {
            urls.add(Nodes.text(node, Keys.URL));
          }
        });
    return urls;
  }
}
