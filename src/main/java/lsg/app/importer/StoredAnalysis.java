package lsg.app.importer;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import lsg.app.client.Results;
import lsg.app.client.Store;
import lsg.app.output.Messages;
import lsg.app.output.Row;
import org.neo4j.driver.Transaction;

/** Has the database analyse a site, and says what came of it. */
public final class StoredAnalysis {
  private static final List<String> STAGES =
      List.of("read", "mergeBlocks", "classify", "rank", "detectSubsites", "reports", "write");

  private static final String ANALYSE =
      """
      UNWIND $sites AS name CALL lsg.analyze(name, $config)
      YIELD site, pages, links, blocks, structural, content, isolated, subsites, millis, corrections, notApplied
      RETURN *""";

  private StoredAnalysis() {}

  public static void run(Store store, String site, Map<String, Object> config, Messages messages) {
    announce(messages);
    tell(store.call("analyze", site, config).list().get(0), messages);
  }

  /** Analyses sites in one statement, and gives for each the row to {@link #tell}. */
  static List<Row> run(
      Transaction tx, Collection<String> sites, Map<String, Object> config, Messages messages) {
    announce(messages);
    return Results.rows(tx.run(ANALYSE, Map.of("sites", List.copyOf(sites), "config", config)))
        .list();
  }

  private static void announce(Messages messages) {
    if (messages.interactive()) {
      messages.say("Analysing ...");
    }
  }

  static void tell(Row summary, Messages messages) {
    messages.analysed(summary);
    Row millis = summary.row("millis");
    List<String> timed = STAGES.stream().filter(millis.values()::containsKey).toList();
    long ago = timed.stream().mapToLong(millis::number).sum();
    for (String stage : timed) {
      ago -= millis.number(stage);
      messages.stageEnded(stage, ago);
    }
  }
}
