package lsg.store.schema;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import lsg.Labelled;
import lsg.insight.inventory.Inventory;
import lsg.insight.inventory.PageRow;
import lsg.model.page.ResourceKind;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;

/** The form in which a page or a resource holds its {@link PageRow}. */
public final class StoredInventory {
  private static final String H1 = "h1";
  private static final String LANGUAGE = "language";
  private static final String INDEXABLE = "indexable";
  private static final String CANONICAL = "canonical";
  private static final String WORDS = "words";
  private static final String TEMPLATE_IN_LINKS = "templateInLinks";
  private static final String CONTENT_IN_LINKS = "contentInLinks";

  /** The properties that hold nothing but the row, each with its value. */
  public static final List<Map.Entry<String, Function<PageRow, @Nullable Object>>> PROPERTIES =
      List.of(
          Map.entry(H1, PageRow::h1),
          Map.entry(LANGUAGE, PageRow::language),
          Map.entry(Keys.SECTION, PageRow::section),
          Map.entry(INDEXABLE, PageRow::indexable),
          Map.entry(CANONICAL, PageRow::canonical),
          Map.entry(WORDS, PageRow::words),
          Map.entry(TEMPLATE_IN_LINKS, PageRow::templateInLinks),
          Map.entry(CONTENT_IN_LINKS, PageRow::contentInLinks));

  private static final String[] READ =
      Stream.concat(
              PROPERTIES.stream().map(Map.Entry::getKey),
              Stream.of(
                  Keys.URL,
                  Keys.STATUS,
                  Keys.TITLE,
                  Keys.KIND,
                  Keys.DEPTH,
                  Keys.PAGE_RANK,
                  Keys.IN_SITEMAP))
          .toArray(String[]::new);

  private StoredInventory() {}

  public static boolean hasRow(Node node) {
    return node.hasLabel(Labels.PAGE)
        || (node.hasLabel(Labels.RESOURCE)
            && Inventory.lists(
                Labelled.named(ResourceKind.class, Keys.KIND, Nodes.text(node, Keys.KIND)),
                node.hasProperty(Keys.STATUS),
                node.hasProperty(Keys.LISTED)));
  }

  public static PageRow row(Node node, ParentUrls parents) {
    Map<String, Object> stored = node.getProperties(READ);
    boolean page = node.hasLabel(Labels.PAGE);
    Optional<Node> end =
        page
            ? Optional.empty()
            : Relation.REDIRECTS_TO.end(node).filter(other -> !other.equals(node));
    return new PageRow(
        (String) requireNonNull(stored.get(Keys.URL)),
        page ? Long.valueOf(PageRow.OK) : whole(stored.get(Keys.STATUS)),
        (String) stored.get(Keys.TITLE),
        (String) stored.get(H1),
        (String) stored.get(LANGUAGE),
        (String) stored.get(Keys.KIND),
        (String) stored.get(Keys.SECTION),
        parents.of(node).map(ParentUrls.Parent::url).orElse(null),
        whole(stored.get(Keys.DEPTH)),
        (Boolean) stored.get(INDEXABLE),
        (String) stored.get(CANONICAL),
        whole(stored.get(WORDS)),
        whole(stored.get(TEMPLATE_IN_LINKS)),
        whole(stored.get(CONTENT_IN_LINKS)),
        (Double) stored.get(Keys.PAGE_RANK),
        stored.containsKey(Keys.IN_SITEMAP),
        end.map(each -> Nodes.text(each, Keys.URL)).orElse(null));
  }

  private static @Nullable Long whole(@Nullable Object number) {
    return number == null ? null : ((Number) number).longValue();
  }
}
