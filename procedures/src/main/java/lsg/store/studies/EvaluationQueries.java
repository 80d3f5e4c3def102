package lsg.store.studies;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import lsg.Labelled;
import lsg.Refusal;
import lsg.detect.blocks.BlockKind;
import lsg.detect.subsites.Method;
import lsg.store.questions.SubsiteQueries;
import lsg.store.schema.Keys;
import lsg.store.schema.Labels;
import lsg.store.schema.Nodes;
import lsg.store.schema.PageNode;
import lsg.store.schema.Relation;
import lsg.store.schema.SiteNode;
import lsg.store.transactions.Database;
import lsg.study.evaluation.Assessors;
import lsg.study.evaluation.CandidatePool;
import lsg.study.evaluation.Form;
import lsg.study.evaluation.Judgment;
import lsg.study.evaluation.Nominator;
import lsg.study.evaluation.Score;
import lsg.study.evaluation.Standard;
import lsg.study.evaluation.Sweep;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;

/** Answers questions about a site's pool and its judgments. */
public final class EvaluationQueries {

  public record BlockJudgment(
      String assessor,
      String url,
      String block,
      boolean coherent,
      boolean missing,
      long prominence,
      String comment) {}

  /** The first links that a judged block has on its page, by which it is found again. */
  public record JudgedLinks(String url, String block, String links) {}

  /** A page in a list that users gave. */
  public record Listed(String method, String url) {}

  private final Database database;
  private final String site;

  public EvaluationQueries(Database database, String site) {
    this.database = database;
    this.site = site;
  }

  public List<CandidatePool.Candidate> candidates() {
    return pool().candidates(counted());
  }

  /**
   * All of them, even of pages that are gone and of a site that is not ready; or one assessor's.
   */
  public List<Judgment> judgments(@Nullable String assessor) {
    return read(nodes(), Form.PAGES, assessor, EvaluationQueries::judgment);
  }

  /** Each with the id that its block has now. */
  public List<BlockJudgment> blockJudgments(@Nullable String assessor) {
    EvaluationNodes nodes = nodes();
    return read(
        nodes,
        Form.BLOCKS,
        assessor,
        (url, node) ->
            new BlockJudgment(
                Nodes.text(node, Form.ASSESSOR),
                url,
                nodes.blockOf(url, node.getAllProperties()).id(),
                (boolean) node.getProperty("coherent"),
                (boolean) node.getProperty("missing"),
                (long) node.getProperty("prominence"),
                Nodes.text(node, "comment")));
  }

  public List<JudgedLinks> judgedLinks() {
    EvaluationNodes nodes = nodes();
    return read(
            nodes,
            Form.BLOCKS,
            null,
            (url, node) -> {
              var block = nodes.blockOf(url, node.getAllProperties());
              return new JudgedLinks(url, block.id(), block.links());
            })
        .stream()
        .distinct()
        .toList();
  }

  /** Even the pages that are gone. */
  public List<Listed> lists() {
    EvaluationNodes nodes = nodes();
    return nodes.with(EvaluationNodes.CANDIDATE).stream()
        .map(node -> new Listed(Nodes.text(node, Keys.METHOD), nodes.urlOf(node)))
        .distinct()
        .sorted(Comparator.comparing(Listed::url).thenComparing(Listed::method))
        .toList();
  }

  private EvaluationNodes nodes() {
    return new EvaluationNodes(database.caller(), SiteNode.named(database.caller(), site));
  }

  private static Judgment judgment(String url, Node node) {
    return new Judgment(
        Nodes.text(node, Form.ASSESSOR),
        url,
        (boolean) node.getProperty("answer"),
        (long) node.getProperty("confidence"),
        (boolean) node.getProperty("ambiguous"),
        Nodes.text(node, "comment"));
  }

  private static <T> List<T> read(
      EvaluationNodes nodes,
      Form form,
      @Nullable String assessor,
      BiFunction<String, Node, T> row) {
    String person = assessor == null ? null : Assessors.person(assessor);
    return nodes.with(EvaluationNodes.labelOf(form)).stream()
        .filter(
            node ->
                person == null || person.equals(Assessors.person(Nodes.text(node, Form.ASSESSOR))))
        .map(node -> Map.entry(nodes.urlOf(node), node))
        .sorted(
            Comparator.<Map.Entry<String, Node>, String>comparing(
                    each -> Nodes.text(each.getValue(), Form.ASSESSOR))
                .thenComparing(Map.Entry::getKey))
        .map(each -> row.apply(each.getKey(), each.getValue()))
        .toList();
  }

  /** Those of pages that the site has. */
  public List<Judgment> counted() {
    Predicate<String> isPage =
        url ->
            Nodes.at(database.caller(), site, url)
                .filter(node -> node.hasLabel(Labels.PAGE))
                .isPresent();
    return database.ask(
        site,
        unused ->
            Judgment.surest(judgments(null).stream().filter(each -> isPage.test(each.url()))));
  }

  /** Against a list of the true entry pages or, if that is null, against the judgments. */
  public List<Score> scores(@Nullable List<String> gold) {
    return pool().scores(standards(gold));
  }

  public List<Sweep> sweep(@Nullable List<String> gold, int limit) {
    Standard standard = standards(gold).get(0);
    var subsites = new SubsiteQueries(database);
    return database.ask(
        site,
        node ->
            Sweep.of(
                subsites.subsites(site, Method.SCC).stream()
                    .map(row -> subsites.ranked(node, row.id()))
                    .toList(),
                standard,
                limit,
                database.checkpoint()));
  }

  private List<Standard> standards(@Nullable List<String> gold) {
    if (gold != null) {
      return database.ask(
          site,
          node ->
              List.of(
                  Standard.listed(
                      gold.stream()
                          .map(name -> PageNode.named(database.caller(), node, name).url())
                          .collect(Collectors.toSet()))));
    }
    List<Judgment> judgments = counted();
    if (judgments.isEmpty()) {
      throw new Refusal(
          "No page of site '"
              + site
              + "' has been judged yet. Judge the pool in the explorer of 'lsg serve', or give --gold FILE.");
    }
    return Standard.all(judgments);
  }

  public CandidatePool pool() {
    return database.ask(
        site,
        node -> {
          var pool = new CandidatePool();
          var given = new EvaluationNodes(database.caller(), node);
          for (Node listed : given.with(EvaluationNodes.CANDIDATE)) {
            Nominator list =
                Labelled.named(Nominator.class, Keys.METHOD, Nodes.text(listed, Keys.METHOD));
            given.pageOf(listed).ifPresent(url -> pool.addListed(list, url));
          }
          database.forEachNode(site, each -> add(each, pool));
          return pool;
        });
  }

  private static void add(Node node, CandidatePool pool) {
    if (node.hasLabel(Labels.PAGE)) {
      pool.addPage(Nodes.text(node, Keys.URL));
    } else if (node.hasLabel(Labels.of(BlockKind.STRUCTURAL))) {
      pool.addMenu(
          Relation.TARGETS.inOrder(node, Direction.OUTGOING).stream()
              .filter(target -> target.hasLabel(Labels.PAGE))
              .map(page -> Nodes.text(page, Keys.URL)));
    } else if (node.hasLabel(Labels.SUBSITE)) {
      pool.addSubsite(
          Labelled.named(Method.class, Keys.METHOD, Nodes.text(node, Keys.METHOD)),
          SubsiteQueries.entry(node));
    }
  }
}
