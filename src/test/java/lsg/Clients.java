package lsg;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import lsg.app.client.Connection;
import org.neo4j.driver.Session;

/** Sixteen clients that ask about a site, and compare each answer with the one it got at rest. */
public final class Clients {
  private static final int COUNT = 16;
  private static final int PAGES = 100;

  /** {@code slowMillis} is the 99th percentile. */
  public record Tally(int answers, double perSecond, double slowMillis, List<String> faults) {}

  private record Question(String cypher, Map<String, Object> parameters) {
    List<Map<String, Object>> ask(Session session) {
      return session.run(cypher, parameters).list(row -> row.asMap());
    }
  }

  private final Connection connection;
  private final Map<Question, List<Map<String, Object>>> expected = new LinkedHashMap<>();

  public Clients(Connection connection, String site) {
    this.connection = connection;
    List<String> pages =
        connection
            .session()
            .run(
                "MATCH (p:Lsg:Page {site: $site}) RETURN p.url ORDER BY p.url",
                Map.of("site", site))
            .list(row -> row.get(0).asString());
    var random = new Random(1);
    for (int at = 0; at < PAGES; at++) {
      Map<String, Object> parameters =
          Map.of(
              "site",
              site,
              "page",
              pages.get(random.nextInt(pages.size())),
              "other",
              pages.get(random.nextInt(pages.size())));
      for (String call :
          List.of("subsites($site)", "context($site, $page)", "path($site, $page, $other)")) {
        var question = new Question("CALL lsg." + call, parameters);
        expected.put(question, question.ask(connection.session()));
      }
    }
  }

  public Tally askDuring(Callable<?> work) throws Exception {
    var done = new AtomicBoolean();
    List<Long> nanos = Collections.synchronizedList(new ArrayList<>());
    List<String> faults = Collections.synchronizedList(new ArrayList<>());
    List<Thread> threads =
        IntStream.range(0, COUNT)
            .mapToObj(seed -> new Thread(() -> ask(new Random(seed), done, nanos, faults)))
            .toList();
    long start = System.nanoTime();
    threads.forEach(Thread::start);
    try {
      work.call();
    } finally {
      done.set(true);
      for (Thread thread : threads) {
        thread.join();
      }
    }
    Collections.sort(nanos);
    return new Tally(
        nanos.size(),
        nanos.size() * 1e9 / (System.nanoTime() - start),
        nanos.get(nanos.size() * 99 / 100) / 1e6,
        faults);
  }

  private void ask(Random random, AtomicBoolean done, List<Long> nanos, List<String> faults) {
    List<Question> questions = List.copyOf(expected.keySet());
    try (Session session = connection.newSession()) {
      while (!done.get()) {
        Question question = questions.get(random.nextInt(questions.size()));
        long start = System.nanoTime();
        List<Map<String, Object>> answer = question.ask(session);
        nanos.add(System.nanoTime() - start);
        if (!answer.equals(expected.get(question))) {
          faults.add("A wrong answer to " + question);
        }
      }
    } catch (RuntimeException e) {
      faults.add(e.toString());
    }
  }
}
