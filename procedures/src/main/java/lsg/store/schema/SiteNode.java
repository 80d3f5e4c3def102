package lsg.store.schema;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lsg.Labelled;
import lsg.Refusal;
import lsg.analysis.Analysis;
import lsg.analysis.Setting;
import lsg.analysis.Settings;
import lsg.analysis.Step;
import lsg.detect.ranks.Ranks;
import lsg.model.page.PageCodec;
import lsg.model.site.BlockRule;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/** The node that names a site and says how far its import and analysis have come. */
public final class SiteNode {
  private static final String FORMAT = "format";
  private static final String STATE = "state";
  private static final String STEPS_DONE = "stepsDone";
  private static final String REVISION = "revision";
  private static final String SOURCE = "source";
  private static final String PAGES = "pages";
  private static final String PARTIAL = "partial";
  private static final String IMPORTING = "importing";
  private static final String ANALYSING = "analysing";
  private static final String READY = "ready";

  private final Node node;
  private final String name;

  private SiteNode(Node node) {
    this.node = node;
    name = Nodes.text(node, Keys.NAME);
    long format = ((Number) node.getProperty(FORMAT)).longValue();
    if (format > PageCodec.FORMAT) {
      throw new Refusal(
          "Site '%s' was stored by a newer version of lsg (format %d; this one reads up to %d). Upgrade lsg."
              .formatted(name, format, PageCodec.FORMAT));
    }
  }

  public static List<SiteNode> all(Transaction tx) {
    try (ResourceIterator<Node> nodes = tx.findNodes(Labels.LSG_SITE)) {
      return nodes.stream()
          .map(SiteNode::new)
          .sorted(Comparator.comparing(SiteNode::name))
          .toList();
    }
  }

  public static Optional<SiteNode> find(Transaction tx, String name) {
    return Optional.ofNullable(tx.findNode(Labels.LSG_SITE, Keys.NAME, name)).map(SiteNode::new);
  }

  public static SiteNode named(Transaction tx, String name) {
    return find(tx, name)
        .orElseThrow(
            () -> Refusal.unknown("site", name, all(tx).stream().map(SiteNode::name).toList()));
  }

  public static SiteNode create(Transaction tx, String name) {
    Node node = tx.createNode(Labels.LSG, Labels.LSG_SITE, Labels.SITE);
    node.setProperty(Keys.NAME, name);
    node.setProperty(FORMAT, PageCodec.FORMAT);
    return new SiteNode(node);
  }

  public Node node() {
    return node;
  }

  public String name() {
    return name;
  }

  public String url() {
    return Nodes.text(node, Keys.URL);
  }

  public String source() {
    return Nodes.text(node, SOURCE);
  }

  public String state() {
    return Nodes.text(node, STATE);
  }

  public long pages() {
    return ((Number) node.getProperty(PAGES, 0)).longValue();
  }

  /** A number that changes before any write to the site. */
  public long revision() {
    return (long) node.getProperty(REVISION, 0L);
  }

  public Settings settings() {
    Map<Setting, Double> numbers = new EnumMap<>(Setting.class);
    for (Setting setting : Setting.values()) {
      if (node.getProperty(setting.key(), null) instanceof Double value) {
        numbers.put(setting, value);
      }
    }
    String rule =
        (String) node.getProperty(Settings.BLOCK_RULE, Settings.DEFAULTS.blockRule().label());
    return new Settings(
        numbers,
        Labelled.named(BlockRule.class, Settings.BLOCK_RULE, rule),
        (String) node.getProperty(Settings.HOME, null));
  }

  public boolean isReady() {
    return state().equals(READY);
  }

  public void requireReady() {
    requireSteps(Step.values().length);
  }

  public void requireSteps(int steps) {
    if (state().equals(IMPORTING)) {
      throw new Refusal(
          "Site '"
              + name
              + "' is being imported or dropped. If that was interrupted, run the same command again.");
    }
    int done = ((Number) node.getProperty(STEPS_DONE)).intValue();
    if (done < steps) {
      throw new Refusal(
          "Site '%s' is not fully analysed. Unless that is under way, run lsg.analyze ('lsg analyze' on the command line), or the steps from lsg.%s on."
              .formatted(name, List.of(Step.values()).get(done).procedure()));
    }
  }

  public void describe(String url, String source, @Nullable String home) {
    Nodes.set(node, Keys.URL, url);
    Nodes.set(node, SOURCE, source);
    Nodes.set(node, Settings.HOME, home);
  }

  /** Whether the last import read only a part of the site. */
  public boolean isPartial() {
    return (boolean) node.getProperty(PARTIAL, false);
  }

  public void limit(List<String> limits) {
    Nodes.set(node, PARTIAL, !limits.isEmpty());
    Nodes.set(node, "partialBecause", limits.isEmpty() ? null : String.join("; ", limits));
  }

  public void markImporting() {
    mark(IMPORTING, 0);
  }

  public void markStepsDone(int steps) {
    mark(steps == Step.values().length ? READY : ANALYSING, steps);
  }

  private void mark(String state, int steps) {
    node.setProperty(REVISION, revision() + 1);
    node.setProperty(STATE, state);
    node.setProperty(STEPS_DONE, steps);
  }

  public void record(Settings settings, Analysis analysis) {
    for (Setting setting : Setting.values()) {
      Nodes.set(node, setting.key(), settings.get(setting));
    }
    Nodes.set(node, Settings.BLOCK_RULE, settings.blockRule().label());
    Urls urls = analysis.site().urls();
    String home = settings.home();
    Nodes.set(node, Settings.HOME, home == null ? null : urls.url(urls.page(home)));
    Nodes.set(node, PAGES, urls.pageCount());
    Ranks ranks = analysis.ranks();
    Nodes.set(
        node,
        "blockRankMethod",
        ranks == null ? null : ranks.blockRank().exact() ? "exact" : "two-step");
  }

  public void delete() {
    Nodes.delete(node);
  }
}
