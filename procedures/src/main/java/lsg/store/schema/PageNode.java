package lsg.store.schema;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import lsg.detect.roles.LinkBlocks;
import lsg.detect.subsites.Method;
import lsg.model.page.Anchor;
import lsg.model.page.Outline;
import lsg.model.page.PageContent;
import lsg.model.page.TextRows;
import lsg.model.site.PageNames;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/** A stored page of a ready site. */
public record PageNode(Node node) {
  /** The page that a user means by a URL or a path, once redirects are followed. */
  public static PageNode named(Transaction tx, SiteNode site, String name) {
    return names(tx, site)
        .find(name)
        .orElseThrow(
            () ->
                PageNames.unknown(
                    name,
                    site.url(),
                    Nodes.pages(tx, site.name()).stream()
                        .map(page -> Nodes.text(page, Keys.URL))
                        .toList()));
  }

  /** Finds the pages that many names mean. */
  public static PageNames<PageNode> names(Transaction tx, SiteNode site) {
    return new PageNames<>(
        site.url(),
        url -> Nodes.at(tx, site.name(), url).flatMap(PageNode::behind),
        () -> {
          List<String> urls = new ArrayList<>();
          Nodes.forEach(
              tx,
              site.name(),
              node -> {
                if (node.getProperty(Keys.URL, null) instanceof String url) {
                  urls.add(url);
                }
              });
          return urls;
        });
  }

  private static Optional<PageNode> behind(Node start) {
    return Relation.REDIRECTS_TO
        .end(start)
        .filter(end -> end.hasLabel(Labels.PAGE))
        .map(PageNode::new);
  }

  /**
   * For each run of a page's links that is in one block: its length, the block's id and its role.
   */
  public static byte[] encodeBlocks(int[] links, LinkBlocks blocks) {
    List<List<?>> runs = new ArrayList<>();
    int start = 0;
    for (int at = 1; at <= links.length; at++) {
      if (at == links.length || blocks.index(links[at]) != blocks.index(links[start])) {
        runs.add(
            List.of(
                at - start, blocks.block(links[start]).id(), blocks.role(links[start]).label()));
        start = at;
      }
    }
    return TextRows.encode(runs, run -> run);
  }

  public String url() {
    return Nodes.text(node, Keys.URL);
  }

  public String title() {
    return Nodes.text(node, Keys.TITLE);
  }

  /** Its links in document order. The list decodes each when asked for it. */
  public List<PageLink> links() {
    PageContent page = EncodedPage.of(node).page();
    Outline outline = page.outline();
    List<List<String>> blocks = new ArrayList<>();
    TextRows.decode((byte[]) node.getProperty(Keys.BLOCKS), run -> run)
        .forEach(run -> blocks.addAll(Collections.nCopies(Integer.parseInt(run.get(0)), run)));
    return new java.util.AbstractList<>() {
      @Override
      public PageLink get(int position) {
        Anchor anchor = outline.anchors().get(position);
        List<String> block = blocks.get(position);
        return new PageLink(
            position,
            page.targets().get(anchor.target()),
            anchor.text(),
            anchor.rel(),
            outline.path(anchor.box()),
            outline.landmark(anchor.box()),
            block.get(1),
            block.get(2));
      }

      @Override
      public int size() {
        return blocks.size();
      }
    };
  }

  /** Its innermost nested subsite. */
  public Optional<Node> subsite() {
    return Relation.IN_SUBSITE.from(node).stream()
        .filter(subsite -> Nodes.text(subsite, Keys.METHOD).equals(Method.NESTED.label()))
        .findFirst();
  }

  /** Its nested subsites, from the whole site inwards. */
  public List<Node> subsites() {
    List<Node> chain = new ArrayList<>();
    for (List<Node> next = subsite().stream().toList();
        !next.isEmpty();
        next = Relation.PART_OF.from(next.get(0))) {
      chain.add(0, next.get(0));
    }
    return chain;
  }
}
