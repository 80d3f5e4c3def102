package lsg.store.studies;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import lsg.Refusal;
import lsg.detect.subsites.Method;
import lsg.store.questions.SubsiteQueries;
import lsg.store.schema.Labels;
import lsg.store.schema.Nodes;
import lsg.store.schema.PageNode;
import lsg.store.schema.SiteNode;
import lsg.store.transactions.Database;
import lsg.study.evaluation.Form;
import lsg.study.evaluation.Judgment;
import lsg.study.evaluation.Nominator;
import lsg.study.evaluation.Score;
import lsg.study.evaluation.Standard;
import lsg.study.evaluation.Sweep;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;

/** Answers questions about a site's pool and its judgments. */
public final class EvaluationQueries {
  public record Candidate(String url, List<String> methods) {}

  /** How many of one method's pages each method also has. */
  public record Overlap(
      String method, String description, long a, long b, long c, long d, long e, long f) {}

  public record BlockJudgment(
      String assessor,
      String url,
      String block,
      boolean coherent,
      boolean missing,
      long prominence,
      String comment) {}

  private final Database database;
  private final String site;

  public EvaluationQueries(Database database, String site) {
    this.database = database;
    this.site = site;
  }

  /** By URL. A page that has been judged stays in, even if no method puts it forward any more. */
  public List<Candidate> pool() {
    SortedMap<String, List<String>> methods = new TreeMap<>();
    counted().forEach(judgment -> methods.put(judgment.url(), new ArrayList<>()));
    nominated()
        .forEach(
            (nominator, urls) ->
                urls.forEach(
                    url ->
                        methods
                            .computeIfAbsent(url, unused -> new ArrayList<>())
                            .add(nominator.label())));
    return methods.entrySet().stream()
        .map(page -> new Candidate(page.getKey(), page.getValue()))
        .toList();
  }

  public List<Overlap> overlap() {
    Map<Nominator, Set<String>> pool = nominated();
    List<Overlap> rows = new ArrayList<>();
    for (Nominator method : Nominator.METHODS) {
      Set<String> own = requireNonNull(pool.get(method));
      long[] shared =
          pool.values().stream()
              .mapToLong(urls -> urls.stream().filter(own::contains).count())
              .toArray();
      rows.add(
          new Overlap(
              method.label(),
              method.description(),
              shared[0],
              shared[1],
              shared[2],
              shared[3],
              shared[4],
              shared[5]));
    }
    return rows;
  }

  /** All of them, even of pages that are gone and of a site that is not ready. */
  public List<Judgment> judgments() {
    return read(Form.PAGES, EvaluationQueries::judgment);
  }

  public List<BlockJudgment> blockJudgments() {
    return read(
        Form.BLOCKS,
        (url, node) ->
            new BlockJudgment(
                Nodes.text(node, Form.ASSESSOR),
                url,
                Nodes.text(node, Form.BLOCK),
                (boolean) node.getProperty("coherent"),
                (boolean) node.getProperty("missing"),
                (long) node.getProperty("prominence"),
                Nodes.text(node, "comment")));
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

  private <T> List<T> read(Form form, BiFunction<String, Node, T> row) {
    var nodes = new EvaluationNodes(database.caller(), SiteNode.named(database.caller(), site));
    return nodes.with(EvaluationNodes.labelOf(form)).stream()
        .map(node -> Map.entry(nodes.urlOf(node), node))
        .sorted(
            Comparator.<Map.Entry<String, Node>, String>comparing(
                    each -> Nodes.text(each.getValue(), Form.ASSESSOR))
                .thenComparing(Map.Entry::getKey))
        .map(each -> row.apply(each.getKey(), each.getValue()))
        .toList();
  }

  /**
   * Those of pages that the site has. Where two judged pages have become one, the surer one counts.
   */
  public List<Judgment> counted() {
    return database.ask(
        site,
        unused ->
            List.copyOf(
                judgments().stream()
                    .filter(
                        judgment ->
                            Nodes.at(database.caller(), site, judgment.url())
                                .filter(node -> node.hasLabel(Labels.PAGE))
                                .isPresent())
                    .collect(
                        Collectors.toMap(
                            judgment -> List.of(judgment.assessor(), judgment.url()),
                            judgment -> judgment,
                            java.util.function.BinaryOperator.maxBy(
                                Comparator.comparingLong(Judgment::confidence)
                                    .thenComparing(Judgment::answer)),
                            LinkedHashMap::new))
                    .values()));
  }

  /** Against a list of the true entry pages or, if that is null, against the judgments. */
  public List<Score> scores(@Nullable List<String> gold) {
    Map<Nominator, Set<String>> pool = nominated();
    List<Score> scores = new ArrayList<>();
    for (Standard standard : standards(gold)) {
      for (Nominator method : Nominator.METHODS) {
        scores.add(standard.score(method.label(), requireNonNull(pool.get(method))));
      }
    }
    return scores;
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

  private Map<Nominator, Set<String>> nominated() {
    return database.ask(site, node -> CandidatePool.of(database, node));
  }
}
