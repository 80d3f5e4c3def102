package lsg.store.questions;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import lsg.detect.roles.Role;
import lsg.detect.roles.Via;
import lsg.store.schema.Keys;
import lsg.store.schema.PageLink;
import lsg.store.schema.PageNode;
import lsg.store.schema.Relation;
import lsg.store.schema.SiteNode;
import lsg.store.schema.StoredReason;
import lsg.store.transactions.Database;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;

/** Answers questions about one stored page. */
public final class PageQueries {

  /** A page and what is around it. The counts are those before {@code limit} cut the lists. */
  public record Context(
      String url,
      String title,
      @Nullable Long depth,
      List<Map<String, Object>> subsites,
      List<Map<String, Object>> menus,
      @Nullable Map<String, Object> parent,
      List<Map<String, Object>> siblings,
      long siblingCount,
      List<Map<String, Object>> children,
      long childCount,
      List<Map<String, Object>> path,
      @Nullable String kind,
      @Nullable String reason) {}

  private final Database database;

  public PageQueries(Database database) {
    this.database = database;
  }

  public List<PageLink> links(String site, String name) {
    return database.ask(site, node -> PageNode.named(database.caller(), node, name).links());
  }

  public Context context(String site, String name, int limit) {
    return database.ask(
        site,
        node -> {
          PageNode page = PageNode.named(database.caller(), node, name);
          Optional<Node> parent = Relation.CHILD_OF.from(page.node()).stream().findFirst();
          List<Node> siblings =
              parent.map(PageQueries::children).orElse(List.of()).stream()
                  .filter(other -> !other.equals(page.node()))
                  .toList();
          List<Node> children = children(page.node());
          Number depth = (Number) page.node().getProperty(Keys.DEPTH, null);
          return new Context(
              page.url(),
              page.title(),
              depth == null ? null : depth.longValue(),
              page.subsites().stream().map(PageQueries::subsite).toList(),
              menus(page, limit),
              parent.map(PageQueries::page).orElse(null),
              siblings.stream().limit(limit).map(PageQueries::page).toList(),
              siblings.size(),
              children.stream().limit(limit).map(PageQueries::page).toList(),
              children.size(),
              fromHome(node, page),
              (String) page.node().getProperty(Keys.KIND, null),
              parent.flatMap(above -> reason(page, new PageNode(above))).orElse(null));
        });
  }

  private static Optional<String> reason(PageNode page, PageNode parent) {
    return StoredReason.of(page.node())
        .map(reason -> reason.sentence(parent.title().isEmpty() ? parent.url() : parent.title()));
  }

  private List<Map<String, Object>> fromHome(SiteNode site, PageNode page) {
    String home = site.settings().home();
    if (home == null || !page.node().hasProperty(Keys.DEPTH)) {
      return List.of();
    }
    return new PathQueries(database)
        .path(PageNode.named(database.caller(), site, home), page, Via.ANY).stream()
            .map(
                click ->
                    Map.<String, Object>of(
                        "url",
                        click.url(),
                        "title",
                        click.title(),
                        "text",
                        Objects.toString(click.text(), "")))
            .toList();
  }

  /** The blocks with a role in the template, with the items that this page really has. */
  private static List<Map<String, Object>> menus(PageNode page, int limit) {
    Set<String> notMenus =
        Set.of(Role.CONTENT_LIST.label(), Role.LOOSE_LINKS.label(), Role.IN_PAGE_CONTENTS.label());
    Map<String, List<PageLink>> blocks =
        page.links().stream()
            .filter(link -> !notMenus.contains(link.role()))
            .collect(
                Collectors.groupingBy(PageLink::block, LinkedHashMap::new, Collectors.toList()));
    return blocks.values().stream()
        .map(
            links ->
                Map.of(
                    "id", links.get(0).block(),
                    "role", links.get(0).role(),
                    "items",
                        (Object)
                            links.stream()
                                .map(link -> Map.of("url", link.url(), "text", link.text()))
                                .distinct()
                                .limit(limit)
                                .toList()))
        .toList();
  }

  private static List<Node> children(Node parent) {
    return Relation.CHILD_OF.inOrder(parent, Direction.INCOMING);
  }

  private static Map<String, Object> page(Node page) {
    return page.getProperties(Keys.URL, Keys.TITLE);
  }

  private static Map<String, Object> subsite(Node subsite) {
    Map<String, Object> facts = new HashMap<>(subsite.getProperties(Keys.ID, Keys.NAME, Keys.SIZE));
    facts.put("entry", SubsiteQueries.entry(subsite));
    return facts;
  }
}
