package lsg.app.importer;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import lsg.app.client.Results;
import lsg.app.client.Store;
import lsg.app.output.Messages;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import org.neo4j.driver.Transaction;

/** Has the database analyse a site, and says what came of it. */
public final class StoredAnalysis {
  private static final List<String> STAGES =
      List.of("read", "mergeBlocks", "classify", "rank", "detectSubsites", "reports", "write");

  private StoredAnalysis() {}

  public static void run(Store store, String site, Map<String, Object> config, Messages messages) {
    run(() -> store.call("analyze", site, config), messages);
  }

  static void run(Transaction tx, String site, Map<String, Object> config, Messages messages) {
    run(() -> Results.rows(tx.run(Store.callOf("analyze", site, config))), messages);
  }

  private static void run(Supplier<Rows> analysis, Messages messages) {
    if (messages.interactive()) {
      messages.say("Analysing ...");
    }
    Row summary = analysis.get().list().get(0);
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
