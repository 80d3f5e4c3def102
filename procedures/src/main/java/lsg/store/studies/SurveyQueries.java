package lsg.store.studies;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import lsg.insight.blogs.BlogFilter;
import lsg.model.page.TypedLink;
import lsg.store.results.PageMarks;
import lsg.store.schema.Labels;
import lsg.store.schema.SurveyNode;
import lsg.store.transactions.Database;
import lsg.study.survey.BlogRule;
import lsg.study.survey.LinkType;
import lsg.study.survey.Study;
import org.neo4j.graphdb.Node;

/** Reads stored surveys. */
public final class SurveyQueries {
  public record Entry(
      String name, String state, long pages, long domains, String source, long revision) {}

  private final Database database;

  public SurveyQueries(Database database) {
    this.database = database;
  }

  public List<Entry> surveys() {
    return SurveyNode.KIND.all(database.caller()).stream()
        .map(
            survey ->
                new Entry(
                    survey.name(),
                    survey.state(),
                    survey.pages(),
                    survey.domains(),
                    survey.source(),
                    survey.revision()))
        .toList();
  }

  public Study study(String name, BlogRule rule, BlogFilter filter) {
    return new Study(read(name, SampleNode::page), rule, filter, database.checkpoint());
  }

  /** The most widely used first. */
  public List<LinkType> types(String name, BlogRule rule, BlogFilter filter) {
    return LinkType.among(
        read(
            name,
            node -> {
              List<TypedLink> links = PageMarks.annotations(node).links();
              return !links.isEmpty() && filter.keeps(rule.isBlog(SampleNode.page(node)))
                  ? links.stream().map(link -> link.type().intern()).toList()
                  : List.<String>of();
            }));
  }

  /** What a function makes of each page of a ready survey. */
  private <T> List<T> read(String name, Function<Node, T> page) {
    return database.ask(
        SurveyNode.KIND,
        name,
        survey -> {
          List<T> pages = new ArrayList<>();
          SurveyNode.forEachMember(
              database.caller(),
              name,
              node -> {
                database.checkpoint().check();
                if (node.hasLabel(Labels.SAMPLE)) {
                  pages.add(page.apply(node));
                }
              });
          return pages;
        });
  }
}
