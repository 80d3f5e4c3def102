package lsg.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.neo4j.driver.Session;

/** Times questions to a warm server over Bolt, on seeded random pages of its one site. */
final class Latencies {
  private static final int CALLS = 300;
  private static final int SLOW_CALLS = 20;

  private Latencies() {}

  static void print(Session session, String site) {
    var pages = session.run("MATCH (p:Lsg:Page) RETURN p.url, p.title ORDER BY p.url").list();
    var random = new Random(1);
    Supplier<Map<String, Object>> parameters =
        () -> {
          var page = pages.get(random.nextInt(pages.size()));
          return Map.of(
              "site",
              site,
              "page",
              page.get(0).asString(),
              "word",
              page.get(1).asString().replaceFirst("\\s.*", ""),
              "other",
              pages.get(random.nextInt(pages.size())).get(0).asString());
        };
    for (String call :
        List.of(
            "subsites($site)",
            "context($site, $page)",
            "path($site, $page, $other)",
            "path($site, $page, $other, {via: 'blocks'})",
            "path($site, $page, $other, {via: 'menus'})",
            "search($site, $word)",
            "locate($site, [$page, $other])")) {
      print(session, call, parameters, CALLS);
    }
    for (String call :
        List.of(
            "stats($site)",
            "audit($site)",
            "menus($site)",
            "pages($site)",
            "diagram($site)",
            "suggest($site)",
            "simulate.sections($site, [{action: 'remove-menu-item', target: 'index-files/index-1.html'}])")) {
      print(session, call, parameters, SLOW_CALLS);
    }
  }

  /** As many calls again go before, to warm up. */
  private static void print(
      Session session, String call, Supplier<Map<String, Object>> parameters, int calls) {
    double[] millis =
        Stream.generate(parameters)
            .limit(2L * calls)
            .mapToDouble(
                each -> {
                  long start = System.nanoTime();
                  session.run("CALL lsg." + call, each).forEachRemaining(row -> {});
                  return (System.nanoTime() - start) / 1e6;
                })
            .toArray();
    Arrays.sort(millis, calls, 2 * calls);
    System.out.printf(
        Locale.ROOT,
        "%-46s median %6.1f ms, 95th percentile %6.1f ms%n",
        call,
        millis[calls + calls / 2],
        millis[calls + calls * 95 / 100]);
  }
}
