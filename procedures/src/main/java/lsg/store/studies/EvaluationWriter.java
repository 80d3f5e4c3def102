package lsg.store.studies;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import lsg.Refusal;
import lsg.store.schema.Keys;
import lsg.store.schema.Nodes;
import lsg.store.schema.SiteNode;
import lsg.store.transactions.Database;
import lsg.study.evaluation.Assessors;
import lsg.study.evaluation.Form;
import lsg.study.evaluation.Nominator;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;

/** Stores lists and judgments, in the caller's transaction: all of a call or none of it. */
public final class EvaluationWriter {
  /** A row that was stored. One that names no page of the site is kept, but not counted. */
  public record Stored(String url, boolean known) {}

  /** The fields that say who judged what, and are no part of the answer. */
  private static final Set<String> NAMING = Set.of(Form.ASSESSOR, Form.BLOCK, Form.LINKS);

  private final EvaluationNodes nodes;

  public EvaluationWriter(Database database, String name) {
    SiteNode site = SiteNode.named(database.caller(), name);
    site.requireReady();
    EvaluationNodes.lock(database.caller(), name);
    nodes = new EvaluationNodes(database.caller(), site);
  }

  /** A list takes the place of the one before it; what assessors add accumulates. */
  public List<Stored> nominate(Nominator nominator, List<String> pages) {
    if (!nominator.isListed()) {
      throw new Refusal(
          "Method "
              + nominator.label()
              + " finds its own candidates. Lists are for A, B and added.");
    }
    Set<String> listed = new HashSet<>();
    for (Node node : nodes.with(EvaluationNodes.CANDIDATE)) {
      if (Nodes.text(node, Keys.METHOD).equals(nominator.label())) {
        if (nominator == Nominator.ADDED) {
          listed.add(nodes.urlOf(node));
        } else {
          Nodes.delete(node);
        }
      }
    }
    List<Stored> stored = pages.stream().map(this::locate).distinct().toList();
    stored.stream()
        .filter(page -> listed.add(page.url()))
        .forEach(
            page ->
                nodes
                    .create(EvaluationNodes.CANDIDATE, page.url())
                    .setProperty(Keys.METHOD, nominator.label()));
    return stored;
  }

  /**
   * Unless told to replace it, refuses to change an assessor's earlier judgment. Rows that differ
   * in how they spell the name or the block are all kept, as earlier versions wrote such files.
   */
  public List<Stored> judge(Form form, List<Map<String, Object>> rows, boolean replace) {
    Label label = EvaluationNodes.labelOf(form);
    Map<List<?>, List<Node>> earlier =
        nodes.with(label).stream()
            .collect(
                Collectors.groupingBy(
                    node -> subject(form, nodes.urlOf(node), node.getAllProperties()),
                    HashMap::new,
                    Collectors.toCollection(ArrayList::new)));
    Map<List<?>, Map<String, Object>> given = new HashMap<>();
    Set<List<?>> revised = new HashSet<>();
    List<Stored> stored = new ArrayList<>();
    for (Map<String, Object> row : rows) {
      Map<String, Object> answers = form.read(row);
      Stored page = locate(String.valueOf(answers.remove(Form.URL)));
      stored.add(page);
      Object assessor = answers.get(Form.ASSESSOR);
      Map<String, Object> twin =
          given.put(
              Arrays.asList(page.url(), assessor, answers.get(Form.BLOCK)), Map.copyOf(answers));
      if (twin != null) {
        require(
            agree(twin, answers),
            "There are two different judgments by '%s' of %s. Nothing was stored.",
            assessor,
            page);
        continue;
      }
      List<?> subject = subject(form, page.url(), answers);
      List<Node> own = earlier.computeIfAbsent(subject, unused -> new ArrayList<>());
      Optional<Node> same =
          own.stream().filter(node -> agree(node.getAllProperties(), answers)).findFirst();
      require(
          replace || own.isEmpty() || same.isPresent(),
          "'%s' has already judged %s otherwise. Nothing was stored; add --replace to overwrite.",
          assessor,
          page);
      Node node = same.orElseGet(() -> nodes.create(label, page.url()));
      own.remove(node);
      if (form == Form.BLOCKS) {
        var block = nodes.blockOf(page.url(), answers);
        answers.putAll(Map.of(Form.BLOCK, block.id(), Form.LINKS, block.links()));
      }
      answers.forEach(node::setProperty);
      if (replace) {
        revised.add(subject);
      }
    }
    revised.forEach(subject -> requireNonNull(earlier.get(subject)).forEach(Nodes::delete));
    return stored;
  }

  private static void require(
      boolean holds, String refusal, @Nullable Object assessor, Stored page) {
    if (!holds) {
      throw new Refusal(refusal.formatted(assessor, page.url()));
    }
  }

  /** Who judged what. */
  private List<?> subject(Form form, String url, Map<String, Object> judgment) {
    return List.of(
        url,
        Assessors.person(String.valueOf(judgment.get(Form.ASSESSOR))),
        form == Form.BLOCKS ? nodes.blockOf(url, judgment).id() : "");
  }

  private static boolean agree(Map<String, Object> judgment, Map<String, Object> answers) {
    return answers.entrySet().stream()
        .allMatch(
            each ->
                NAMING.contains(each.getKey())
                    || each.getValue().equals(judgment.get(each.getKey())));
  }

  private Stored locate(String name) {
    return nodes.page(name).map(url -> new Stored(url, true)).orElse(new Stored(name, false));
  }
}
