package lsg.store.questions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import lsg.SiteSketch;
import lsg.analysis.Analysis;
import lsg.detect.roles.Via;
import lsg.graph.Checkpoint;
import lsg.model.site.Site;
import lsg.store.StoreTest;
import lsg.store.transactions.Database;
import org.junit.jupiter.api.Test;
import org.neo4j.graphdb.Transaction;

class PathTest extends StoreTest {
  @Test
  void pathsAreAsShortAsANaiveSearchFindsAndUseRealLinks() {
    int routes = 0;
    for (int seed = 0; seed < 12; seed++) {
      SiteSketch sketch = SiteSketch.random(seed);
      store("s", sketch);
      rows("CALL lsg.analyze('s', {blockRule: 'strict'})");
      Analysis analysis = sketch.analyse();
      for (Via via : Via.values()) {
        routes += checkAllPairs(analysis, via);
      }
    }
    assertThat(routes).isGreaterThan(500);
  }

  private static int checkAllPairs(Analysis analysis, Via via) {
    Site site = analysis.site();
    int count = site.pageCount();
    int[][] distances = new int[count][count];
    Arrays.stream(distances).forEach(row -> Arrays.fill(row, count));
    Set<String> clicks = new HashSet<>();
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          if (via.includes(analysis.roles().ofLinks().via(link))) {
            distances[page][target] = 1;
            clicks.add(
                site.urls().url(page)
                    + site.urls().url(target)
                    + site.texts().get(link)
                    + analysis.roles().ofLinks().block(link).id());
          }
        });
    for (int through = 0; through < count; through++) {
      distances[through][through] = 0;
      for (int[] from : distances) {
        for (int to = 0; to < count; to++) {
          from[to] = Math.min(from[to], from[through] + distances[through][to]);
        }
      }
    }
    int routes = 0;
    try (Transaction tx = DB.beginTx()) {
      var paths = new PathQueries(new Database(DB, tx, Checkpoint.NEVER_STOP));
      for (int from = 0; from < count; from++) {
        for (int to = 0; to < count; to++) {
          List<PathQueries.Click> path =
              paths.path("s", site.urls().url(from), site.urls().url(to), via);
          assertThat(path).hasSize(distances[from][to] < count ? distances[from][to] + 1 : 0);
          for (int step = 1; step < path.size(); step++) {
            assertThat(clicks)
                .contains(
                    path.get(step - 1).url()
                        + path.get(step).url()
                        + path.get(step).text()
                        + path.get(step).block());
          }
          if (path.size() > 1) {
            assertThat(List.of(path.get(0).url(), path.get(path.size() - 1).url()))
                .containsExactly(site.urls().url(from), site.urls().url(to));
            routes++;
          }
        }
      }
    }
    return routes;
  }

  @Test
  void eachModeTakesOnlyItsLinksAndNoneThatMergingSuggests() {
    analysed(
        "s",
        new SiteSketch()
            .pages("a", "nav: a b c d", "p: z", "ul: y x1")
            .pages("b c", "nav: a b c d")
            .pages("d e", "nav: a b c e")
            .pages("y", "ul: z x2")
            .pages("z"));
    Function<String, List<String>> path =
        call -> rows("CALL lsg.path('s', " + call + ") YIELD url RETURN url");
    assertThat(path.apply("'a', 'z'")).containsExactly("a", "z");
    assertThat(path.apply("'a', 'z', {via: 'blocks'}")).containsExactly("a", "y", "z");
    assertThat(path.apply("'a', 'z', {via: 'menus'}")).isEmpty();
    assertThat(path.apply("'a', 'e', {via: 'menus'}")).containsExactly("a", "d", "e");
  }
}
