package lsg.app.importer;

import java.util.List;
import java.util.Map;
import lsg.app.client.Store;
import lsg.app.output.Messages;
import lsg.app.output.Row;
import org.neo4j.driver.SimpleQueryRunner;

/** Has the database analyse a site, and says what came of it. */
public final class StoredAnalysis {
  private static final List<String> STAGES =
      List.of("read", "mergeBlocks", "classify", "rank", "detectSubsites", "reports", "write");

  private StoredAnalysis() {}

  public static void run(Store store, String site, Map<String, Object> config, Messages messages) {
    run(store.connection().session(), site, config, messages);
  }

  static void run(
      SimpleQueryRunner runner, String site, Map<String, Object> config, Messages messages) {
    if (messages.interactive()) {
      messages.say("Analysing ...");
    }
    Row summary = Store.callIn(runner, "analyze", site, config).list().get(0);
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
