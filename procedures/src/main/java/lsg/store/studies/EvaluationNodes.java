package lsg.store.studies;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import lsg.Refusal;
import lsg.model.site.PageNames;
import lsg.model.site.Urls;
import lsg.store.schema.Keys;
import lsg.store.schema.Labels;
import lsg.store.schema.Nodes;
import lsg.store.schema.PageLink;
import lsg.store.schema.PageNode;
import lsg.store.schema.SiteNode;
import lsg.store.transactions.Database;
import lsg.store.transactions.SiteLock;
import lsg.study.evaluation.BlockLinks;
import lsg.study.evaluation.Form;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/**
 * The lists and judgments that users have given for a site. They name their pages by URL and have
 * no {@code site}, so no import or analysis touches them.
 */
public final class EvaluationNodes {
  private static final Label EVALUATION = Label.label("LsgEvaluation");
  static final Label CANDIDATE = Label.label("Candidate");
  private static final Label JUDGMENT = Label.label("Judgment");
  private static final Label BLOCK_JUDGMENT = Label.label("BlockJudgment");
  private static final String EVALUATED = "evaluated";
  private static final String PATH = "lsgPath";

  private final Transaction tx;
  private final SiteNode site;
  private final PageNames<PageNode> names;

  EvaluationNodes(Transaction tx, SiteNode site) {
    this.tx = tx;
    this.site = site;
    names = PageNode.names(tx, site);
  }

  static Label labelOf(Form form) {
    return form == Form.PAGES ? JUDGMENT : BLOCK_JUDGMENT;
  }

  private static List<Node> all(Transaction tx, String site) {
    try (ResourceIterator<Node> nodes = tx.findNodes(EVALUATION, EVALUATED, site)) {
      return nodes.stream().toList();
    }
  }

  /** Deletes them as their site is dropped, which must have been asked for if there are any. */
  public static void drop(Database database, String site, boolean asked) {
    lock(database.caller(), site);
    List<Node> nodes = all(database.caller(), site);
    if (!nodes.isEmpty() && !asked) {
      throw new Refusal(
          "Site '%s' has judgments or lists of candidates, which would go with it. 'lsg evaluate export' saves them. To go ahead, add --yes, or {judgments: true} in Cypher."
              .formatted(site));
    }
    nodes.forEach(Nodes::delete);
  }

  /**
   * Comes before a site changes. Judgments in format 1 name their block by its id alone, and get
   * its links while the block is still there.
   */
  public static void noteLinks(Database database, String name) {
    Transaction tx = database.caller();
    SiteLock.take(tx, name);
    SiteNode.find(tx, name)
        .filter(SiteNode::isReady)
        .ifPresent(site -> new EvaluationNodes(tx, site).noteLinks());
  }

  private void noteLinks() {
    for (Node node : with(BLOCK_JUDGMENT)) {
      if (!node.hasProperty(Form.LINKS)) {
        node.setProperty(Form.LINKS, blockOf(urlOf(node), node.getAllProperties()).links());
      }
    }
  }

  /** Its lock is not the site's, so that assessors need not wait for an import. */
  static void lock(Transaction tx, String site) {
    SiteLock.take(tx, "\0evaluation " + site);
  }

  List<Node> with(Label label) {
    return all(tx, site.name()).stream().filter(node -> node.hasLabel(label)).toList();
  }

  Node create(Label label, String url) {
    Node node = tx.createNode(Labels.LSG, EVALUATION, label);
    node.setProperty(EVALUATED, site.name());
    node.setProperty(Keys.URL, url);
    node.setProperty(PATH, Urls.relative(url, site.url()));
    return node;
  }

  /** The stored page that a user means by a URL or a path. */
  Optional<String> page(String name) {
    return names.find(name).map(PageNode::url);
  }

  /** The page that a node is about, even if the site has moved to another base since. */
  Optional<String> pageOf(Node node) {
    return page(Nodes.text(node, Keys.URL)).or(() -> page(Nodes.text(node, PATH)));
  }

  /** A block that was judged, with the text of its {@link BlockLinks}. */
  record JudgedBlock(String id, String links) {}

  /** What has become of the block that a judgment names. If it is gone, it is as it was given. */
  JudgedBlock blockOf(String url, Map<String, Object> judgment) {
    var given =
        new JudgedBlock(
            String.valueOf(judgment.get(Form.BLOCK)),
            Objects.toString(judgment.get(Form.LINKS), ""));
    Map<String, BlockLinks> blocks = blocksOn(url);
    return Optional.of(given.id())
        .filter(blocks::containsKey)
        .or(() -> BlockLinks.parse(given.links()).among(blocks))
        .map(id -> new JudgedBlock(id, requireNonNull(blocks.get(id)).text()))
        .orElse(given);
  }

  private Map<String, BlockLinks> blocksOn(String url) {
    return names.find(url).filter(page -> site.isReady()).stream()
        .flatMap(page -> page.links().stream())
        .collect(
            Collectors.groupingBy(
                PageLink::block,
                LinkedHashMap::new,
                Collectors.collectingAndThen(
                    Collectors.toList(),
                    links ->
                        BlockLinks.of(
                            links.stream().map(link -> Urls.relative(link.url(), site.url()))))));
  }

  String urlOf(Node node) {
    return pageOf(node).orElse(Nodes.text(node, Keys.URL));
  }
}
