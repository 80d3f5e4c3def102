package lsg.store.questions;

import static org.assertj.core.api.Assertions.assertThat;

import lsg.SiteSketch;
import lsg.store.StoreTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuestionsTest extends StoreTest {
  @BeforeEach
  void twoSubsites() {
    analysed(
        "site",
        new SiteSketch()
            .pages("home", "p: a b1", "p: x1")
            .pages("a a1 a2", "nav: a a1")
            .pages("b b1", "nav: b b1 gone"));
  }

  @Test
  void analyzeYieldsCountsAndTimes() {
    assertThat(
            rows(
                "CALL lsg.analyze('site') YIELD pages, links, blocks, structural, content, isolated, millis RETURN pages, links, blocks, structural, content, isolated, millis.write >= 0"))
        .containsExactly("6 15 4 2 1 1 true");
  }

  @Test
  void subsitesComeLargestFirstWithTheirMembers() {
    assertThat(
            rows(
                "CALL lsg.subsites(null, {method: 'scc'}) YIELD site, id, parent, name, entry, size CALL lsg.members(site, id) YIELD url RETURN site, parent, name, entry, size, collect(url)"))
        .containsExactly("site null Page a a 3 [a, a1, a2]", "site null Page b1 b1 2 [b, b1]");
  }

  @Test
  void theBestEntryPageIsTheEntryAndItsRankTheProductOfItsFactors() {
    assertThat(
            rows(
                """
                CALL lsg.subsites('site', {method: 'scc'}) YIELD id, entry, epr AS best WHERE entry ENDS WITH '/a'
                CALL lsg.entryPages('site', id) YIELD url, epr, sitePageRank, subsitePageRank, blockRank
                RETURN url, abs(epr / best - 1) < 1e-9,
                  abs(sitePageRank ^ 3 * subsitePageRank ^ 2 * blockRank / epr - 1) < 1e-9
                """))
        .containsExactly("a true true", "a1 false true", "a2 false true");
  }

  @Test
  void blocksHaveCountsReachAndSpread() {
    assertThat(
            rows(
                "CALL lsg.blocks('site') YIELD kind, targets, containers, reach, spread, name RETURN kind, targets, containers, round(reach * 6), round(spread * 6), name"))
        .containsExactly(
            "structural 2 3 2.0 3.0 to a | to a1",
            "structural 3 2 2.0 2.0 to b | to b1 | to gone",
            "content 2 1 2.0 1.0 to a | to b1",
            "isolated 1 1 0.0 1.0 to x1");
  }

  @Test
  void blockGraphHasAllKindsAndLeadsToOnlyStructuralOnes() {
    assertThat(
            rows(
                "CALL lsg.blockGraph('site') YIELD source, target, weight MATCH (g:Block {id: source}), (h:Block {id: target}) RETURN g.name, '>', h.name, weight"))
        .containsExactlyInAnyOrder(
            "to a | to a1 > to a | to a1 2",
            "to b | to b1 | to gone > to b | to b1 | to gone 2",
            "to a | to b1 > to a | to a1 1",
            "to a | to b1 > to b | to b1 | to gone 1");
    assertThat(rows("MATCH (g)-[edge:LEADS_TO]->(h) RETURN g = h, g:Structural, edge.weight"))
        .containsExactly("true true 2", "true true 2");
  }

  @Test
  void theGraphHasThePublicNames() {
    assertThat(
            rows(
                "MATCH (:Page {url: 'https://site.test/b'})-[:CONTAINS]->(b:Block:Structural)-[t:TARGETS]->(to) RETURN b.domPath, t.position, t.text, to:Page, to:Resource ORDER BY t.position"))
        .containsExactly(
            "html/nav 0 to b true false",
            "html/nav 1 to b1 true false",
            "html/nav 2 to gone false true");
    assertThat(
            rows(
                "MATCH (:Page {url: 'https://site.test/b'})-[l:LINKS_TO]->(to) RETURN to.url, l.count"))
        .containsExactlyInAnyOrder("b1 1", "gone 1");
    assertThat(rows("MATCH (p:Page) RETURN round(sum(p.pageRank), 9)")).containsExactly("1.0");
    assertThat(rows("MATCH (b:Block) RETURN round(sum(b.blockRank), 9), count(b.blockPageRank)"))
        .containsExactly("1.0 4");
    assertThat(rows("MATCH (s:Site) RETURN s.name, s.state, s.blockRankMethod"))
        .containsExactly("site ready exact");
    assertThat(rows("MATCH (n) WHERE NOT n:Lsg RETURN n")).isEmpty();
  }

  @Test
  void linksListsEveryLinkOfAPage() {
    assertThat(
            rows(
                "CALL lsg.links('site', 'b') YIELD position, url, text, domPath, landmark RETURN position, url, text, domPath, landmark"))
        .containsExactly(
            "0 b to b html/nav/a navigation",
            "1 b1 to b1 html/nav/a navigation",
            "2 gone to gone html/nav/a navigation");
  }

  @Test
  void helpDescribesThePublicProcedures() {
    assertThat(rows("CALL lsg.help() YIELD name, description WHERE description <> '' RETURN name"))
        .contains("lsg.analyze", "lsg.subsites", "lsg.help")
        .noneMatch(name -> name.contains("internal"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          lsg.blocks('sight')                     | Unknown site 'sight'. The nearest known one is 'site'.
          lsg.blocks(null)                        | 'site' must not be null
          lsg.blocks('site', {a: 1})              | Unknown setting 'a'. There are none.
          lsg.analyze('site', {dampng: 0.5})      | The nearest known one is 'damping'.
          lsg.analyze('site', {tau: 2})           | 'tau' must be a number from 0 to 1, not '2'.
          lsg.analyze('site', {tau: 0.0 / 0.0})   | not 'NaN'
          lsg.analyze('site', {tau: 'high'})      | 'tau' must be a number
          lsg.analyze('site', {home: 'hom'})      | The nearest known one is 'https://site.test/home'.
          lsg.rank('site', {tau: 0.5})            | Unknown setting 'tau'
          lsg.subsites('site', {method: 'sc'})    | The nearest known one is 'scc'.
          lsg.members('site', 'none')             | Unknown subsite 'none'
          lsg.links('site', 'gone')               | Unknown page
          """)
  void aWrongCallNamesItsCauseAndLeavesTheSiteReady(String call, String message) {
    assertRefused("CALL " + call, message);
    assertThat(rows("MATCH (s:Site) RETURN s.state")).containsExactly("ready");
  }
}
