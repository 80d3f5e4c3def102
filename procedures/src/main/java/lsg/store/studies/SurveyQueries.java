package lsg.store.studies;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import lsg.Refusal;
import lsg.insight.blogs.BlogFilter;
import lsg.model.page.TypedLink;
import lsg.store.results.PageMarks;
import lsg.store.schema.Labels;
import lsg.store.schema.Nodes;
import lsg.store.schema.SurveyNode;
import lsg.store.transactions.Database;
import lsg.study.survey.BlogRule;
import lsg.study.survey.SampledPage;
import lsg.study.survey.Study;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/** Reads stored surveys. */
public final class SurveyQueries {
  public record Entry(
      String name, String state, long pages, long domains, String source, long revision) {}

  /** A type of link, how many links have it, and on how many pages. */
  public record LinkType(String type, long links, long pages) {}

  private final Database database;

  public SurveyQueries(Database database) {
    this.database = database;
  }

  public List<Entry> surveys() {
    return SurveyNode.all(database.caller()).stream()
        .map(
            survey ->
                new Entry(
                    survey.name(),
                    Nodes.text(survey.node(), SurveyNode.STATE),
                    survey.count(SurveyNode.PAGES),
                    survey.count(SurveyNode.DOMAINS),
                    Nodes.text(survey.node(), SurveyNode.SOURCE),
                    survey.revision()))
        .toList();
  }

  public Study study(String name, BlogRule rule, BlogFilter filter) {
    List<SampledPage> pages = new ArrayList<>();
    forEachPage(name, node -> pages.add(SampleNode.page(node)));
    return new Study(pages, rule, filter, database.checkpoint());
  }

  /** The most widely used first. */
  public List<LinkType> types(String name, BlogRule rule, BlogFilter filter) {
    Map<String, LinkType> types = new TreeMap<>();
    forEachPage(
        name,
        node -> {
          List<TypedLink> links = PageMarks.annotations(node).links();
          if (!links.isEmpty() && filter.keeps(rule.isBlog(SampleNode.page(node)))) {
            links.stream()
                .collect(Collectors.groupingBy(TypedLink::type, Collectors.counting()))
                .forEach(
                    (type, count) ->
                        types.merge(
                            type,
                            new LinkType(type, count, 1),
                            (sum, more) ->
                                new LinkType(
                                    type, sum.links() + more.links(), sum.pages() + more.pages())));
          }
        });
    return types.values().stream().sorted(Comparator.comparingLong(type -> -type.pages())).toList();
  }

  /** Reads a ready survey, and refuses what was read if the survey changed meanwhile. */
  private void forEachPage(String name, Consumer<Node> action) {
    Transaction tx = database.caller();
    SurveyNode survey = SurveyNode.named(tx, name);
    long revision = survey.revision();
    if (!survey.isReady()) {
      throw new Refusal(
          "Survey '"
              + name
              + "' is being stored or dropped. If that was interrupted, run the same command again.");
    }
    Runnable requireUnchanged =
        () -> {
          if (SurveyNode.named(tx, name).revision() != revision) {
            throw new Refusal("Survey '" + name + "' changed while it was being read. Ask again.");
          }
        };
    try {
      SurveyNode.forEachMember(
          tx,
          name,
          node -> {
            database.checkpoint().check();
            if (node.hasLabel(Labels.SAMPLE)) {
              action.accept(node);
            }
          });
    } catch (RuntimeException e) {
      requireUnchanged.run();
      throw e;
    }
    requireUnchanged.run();
  }
}
