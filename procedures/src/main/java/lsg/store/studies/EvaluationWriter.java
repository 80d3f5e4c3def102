package lsg.store.studies;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lsg.Refusal;
import lsg.store.schema.Keys;
import lsg.store.schema.Nodes;
import lsg.store.schema.SiteNode;
import lsg.store.transactions.Database;
import lsg.study.evaluation.Form;
import lsg.study.evaluation.Nominator;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;

/** Stores lists and judgments, in the caller's transaction: all of a call or none of it. */
public final class EvaluationWriter {
  /** A row that was stored. One that names no page of the site is kept, but not counted. */
  public record Stored(String url, boolean known) {}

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

  /** Unless told to replace it, refuses to change an assessor's earlier judgment. */
  public List<Stored> judge(Form form, List<Map<String, Object>> rows, boolean replace) {
    Label label = EvaluationNodes.labelOf(form);
    Map<List<?>, Node> known = new HashMap<>();
    nodes
        .with(label)
        .forEach(node -> known.put(subject(nodes.urlOf(node), node.getAllProperties()), node));
    Set<List<?>> given = new HashSet<>();
    List<Stored> stored = new ArrayList<>();
    for (Map<String, Object> row : rows) {
      Map<String, Object> answers = form.read(row);
      Stored page = locate(String.valueOf(answers.remove(Form.URL)));
      List<?> subject = subject(page.url(), answers);
      Node node = known.get(subject);
      boolean repeated = !given.add(subject);
      if (node == null) {
        node = nodes.create(label, page.url());
        known.put(subject, node);
      } else if ((repeated || !replace)
          && !node.getAllProperties().entrySet().containsAll(answers.entrySet())) {
        throw new Refusal(
            (repeated
                    ? "There are two different judgments by '%s' of %s. Nothing was stored."
                    : "'%s' has already judged %s otherwise. Nothing was stored; add --replace to overwrite.")
                .formatted(answers.get(Form.ASSESSOR), page.url()));
      }
      answers.forEach(node::setProperty);
      stored.add(page);
    }
    return stored;
  }

  private static List<?> subject(String url, Map<String, Object> answers) {
    return Arrays.asList(url, answers.get(Form.ASSESSOR), answers.get(Form.BLOCK));
  }

  private Stored locate(String name) {
    return nodes.page(name).map(url -> new Stored(url, true)).orElse(new Stored(name, false));
  }
}
