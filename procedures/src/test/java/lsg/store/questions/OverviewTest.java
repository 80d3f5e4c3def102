package lsg.store.questions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.SiteSketch;
import lsg.store.StoreTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OverviewTest extends StoreTest {
  private static String numbered(String prefix) {
    return IntStream.rangeClosed(1, 20)
        .mapToObj(at -> prefix + at)
        .collect(Collectors.joining(" "));
  }

  @BeforeEach
  void storeTwoSections() {
    analysed(
        "s",
        new SiteSketch()
            .pages("home", "nav: home a1 b1")
            .pages(numbered("a"), "nav: home a1 b1", "aside: " + numbered("a"))
            .pages(numbered("b"), "nav: home a1 b1", "aside: " + numbered("b")));
  }

  @Test
  void foldsPagesBySubsiteAndLosesNoLink() {
    assertThat(
            rows(
                "CALL lsg.overview('s') YIELD nodes UNWIND nodes AS node RETURN node.type, node.size"))
        .containsExactly("subsite 20", "subsite 20", "item 1");
    assertThat(
            rows("CALL lsg.overview('s') YIELD edges UNWIND edges AS edge RETURN sum(edge.weight)"))
        .isEqualTo(rows("MATCH (:Page)-[link:LINKS_TO]->(:Page) RETURN count(link)"));
  }

  @Test
  void listsTheLinksBehindTheChosenEdgeAlone() {
    assertThat(
            rows(
                """
                CALL lsg.overview('s', {edge: '2-0', links: 5}) YIELD edges
                UNWIND edges AS edge UNWIND edge.links AS link RETURN edge.id, link.from
                """))
        .containsExactly("2-0 home");
  }

  @Test
  void joinsTheSameMenusAsTheBlockGraph() {
    assertThat(
            rows(
                """
                CALL lsg.overview('s', {view: 'menus'}) YIELD nodes, edges
                UNWIND edges AS edge RETURN nodes[edge.source].id, nodes[edge.target].id
                """))
        .hasSize(7)
        .containsExactlyInAnyOrderElementsOf(
            rows("MATCH (from)-[:LEADS_TO]->(to) RETURN from.id, to.id"));
  }

  @Test
  void refusesAnUnknownViewOrSubsite() {
    assertRefused("CALL lsg.overview('s', {view: 'menu'})", "'menus'");
    assertRefused("CALL lsg.overview('s', {subsite: 'x'})", "Unknown subsite");
  }
}
