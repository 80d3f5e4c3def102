package lsg.store.schema;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lsg.Labelled;
import lsg.analysis.Analysis;
import lsg.analysis.Setting;
import lsg.analysis.Settings;
import lsg.analysis.Step;
import lsg.detect.ranks.Ranks;
import lsg.model.page.PageCodec;
import lsg.model.page.Texts;
import lsg.model.site.BlockRule;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/** The node that names a site and says how far its import and analysis have come. */
public final class SiteNode extends RootNode {
  public static final Kind<SiteNode> KIND =
      new Kind<>("Site", PageCodec.FORMAT, Labels.LSG_SITE, Labels.SITE, SiteNode::new);

  private static final int FORMAT_WITH_FACTS = 2;
  private static final String STEPS_DONE = "stepsDone";
  private static final String PARTIAL = "partial";
  private static final String ANALYSING = "analysing";
  private static final String WITHOUT_FACTS = "lsgPagesWithoutFacts";

  private SiteNode(Node node) {
    super(node, KIND);
  }

  public static Optional<SiteNode> find(Transaction tx, String name) {
    return KIND.find(tx, name);
  }

  public static SiteNode named(Transaction tx, String name) {
    return KIND.named(tx, name);
  }

  public static SiteNode create(Transaction tx, String name) {
    return KIND.create(tx, name);
  }

  public String url() {
    return Nodes.text(node(), Keys.URL);
  }

  /** What is absent because an earlier version stored it, and how to get it. Null if nothing is. */
  public @Nullable String lacks() {
    long pages = hasCurrentResults() ? count(WITHOUT_FACTS) : pages();
    if (pages == 0) {
      return null;
    }
    return "An earlier version of lsg stored %s, without headings, languages, robots directives, canonical URLs, text sketches and menu labels. Import the site again to add those.%s"
        .formatted(
            Texts.count(pages, "page"),
            hasCurrentResults()
                ? ""
                : " Page kinds, menu trees, confidences and reasons need only 'lsg analyze'.");
  }

  /** False while its analysis is one that an earlier version made. */
  public boolean hasCurrentResults() {
    return format() >= FORMAT_WITH_FACTS;
  }

  public Settings settings() {
    Map<Setting, Double> numbers = new EnumMap<>(Setting.class);
    for (Setting setting : Setting.values()) {
      if (node().getProperty(setting.key(), null) instanceof Double value) {
        numbers.put(setting, value);
      }
    }
    String rule =
        (String) node().getProperty(Settings.BLOCK_RULE, Settings.DEFAULTS.blockRule().label());
    return new Settings(
        numbers,
        Labelled.named(BlockRule.class, Settings.BLOCK_RULE, rule),
        (String) node().getProperty(Settings.HOME, null),
        StoredCorrections.read(this));
  }

  @Override
  public void requireReady() {
    requireSteps(Step.values().length);
  }

  public void requireSteps(int steps) {
    requireImported();
    int done = (int) count(STEPS_DONE);
    if (done < steps) {
      throw refusal(
          "is not fully analysed. Unless that is under way, run lsg.analyze ('lsg analyze' on the command line), or the steps from lsg.%s on."
              .formatted(List.of(Step.values()).get(done).procedure()));
    }
  }

  public void describe(String url, String source, @Nullable String home) {
    Nodes.set(node(), Keys.URL, url);
    Nodes.set(node(), SOURCE, source);
    Nodes.set(node(), Settings.HOME, home);
  }

  /** Whether the last import read only a part of the site. */
  public boolean isPartial() {
    return (boolean) node().getProperty(PARTIAL, false);
  }

  public void limit(List<String> limits) {
    Nodes.set(node(), PARTIAL, !limits.isEmpty());
    Nodes.set(node(), "partialBecause", limits.isEmpty() ? null : String.join("; ", limits));
  }

  public void markImporting() {
    mark(IMPORTING, 0);
  }

  public void markStepsDone(int steps) {
    mark(steps == Step.values().length ? READY : ANALYSING, steps);
  }

  private void mark(String state, int steps) {
    if (!hasCurrentResults()) {
      Nodes.set(node(), WITHOUT_FACTS, pages());
    }
    mark(state);
    node().setProperty(STEPS_DONE, steps);
  }

  public void record(Settings settings, Analysis analysis, long pagesWithoutFacts) {
    Nodes.set(node(), WITHOUT_FACTS, pagesWithoutFacts);
    for (Setting setting : Setting.values()) {
      Nodes.set(node(), setting.key(), settings.get(setting));
    }
    Nodes.set(node(), Settings.BLOCK_RULE, settings.blockRule().label());
    Urls urls = analysis.site().urls();
    String home = settings.home();
    Nodes.set(node(), Settings.HOME, home == null ? null : urls.url(urls.page(home)));
    Nodes.set(node(), PAGES, urls.pageCount());
    Ranks ranks = analysis.ranks();
    Nodes.set(
        node(),
        "blockRankMethod",
        ranks == null ? null : ranks.blockRank().exact() ? "exact" : "two-step");
  }
}
