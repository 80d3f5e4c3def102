package lsg.store.studies;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lsg.Labelled;
import lsg.insight.blogs.HomePages;
import lsg.insight.blogs.PageSigns;
import lsg.insight.blogs.Sign;
import lsg.model.page.PageCodec;
import lsg.store.results.PageMarks;
import lsg.store.schema.Keys;
import lsg.store.schema.Nodes;
import lsg.store.transactions.Batch;
import lsg.study.survey.SampledPage;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;

/** The stored form of a survey's page. */
final class SampleNode {
  private static final String DOMAIN = "domain";
  private static final String HOME = "home";
  private static final String NAMED_BLOG = "namedBlog";
  private static final String INTRA_LINKS = "intraLinks";
  private static final String INTER_LINKS = "interLinks";
  private static final String CITES = "cites";
  private static final String SIGNS = "lsgSigns";
  private static final String LISTED = "lsgListed";

  private SampleNode() {}

  static void write(Batch batch, Node node, Map<String, Object> row) {
    for (String key : List.of(Keys.URL, Keys.TITLE, DOMAIN, INTRA_LINKS, INTER_LINKS)) {
      batch.set(node, key, row.get(key));
    }
    String url = Nodes.text(node, Keys.URL);
    batch.set(node, HOME, HomePages.isHome(url));
    batch.set(node, NAMED_BLOG, SampledPage.isNamedBlog(url, Nodes.text(node, Keys.TITLE)));
    batch.set(node, CITES, array(row.get(CITES)));
    batch.set(node, SIGNS, array(row.get("signs")));
    batch.set(node, LISTED, row.get("listed"));
    batch.set(node, Keys.ANNOTATIONS, row.get("annotations"));
  }

  static SampledPage page(Node node) {
    return new SampledPage(
        Nodes.text(node, DOMAIN),
        (boolean) node.getProperty(HOME),
        (boolean) node.getProperty(NAMED_BLOG),
        PageMarks.isBlog(node),
        (int) Nodes.number(node, INTRA_LINKS),
        (int) Nodes.number(node, INTER_LINKS),
        list(node, CITES));
  }

  static PageSigns signs(Node node) {
    Set<Sign> signs = EnumSet.noneOf(Sign.class);
    list(node, SIGNS).forEach(label -> signs.add(Labelled.named(Sign.class, "sign", label)));
    return new PageSigns(
        signs,
        node.getProperty(LISTED, null) instanceof byte[] listed
            ? PageCodec.decodeTargets(listed)
            : List.of());
  }

  private static String @Nullable [] array(@Nullable Object value) {
    return value instanceof List<?> list && !list.isEmpty()
        ? list.stream().map(String::valueOf).toArray(String[]::new)
        : null;
  }

  private static List<String> list(Node node, String key) {
    return node.getProperty(key, null) instanceof String[] values
        ? Arrays.asList(values)
        : List.of();
  }
}
