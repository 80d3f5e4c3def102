package lsg.app.importer;

import java.io.IOException;
import lsg.app.client.Connection;
import lsg.app.client.Store;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Sample;
import org.neo4j.driver.Transaction;

/** Stores a sample of the web as a survey. */
public final class SurveyImporter {
  private SurveyImporter() {}

  /** With {@code replace}, it may take the place of a larger survey or of another source. */
  public static void run(
      Store store, String survey, Sample sample, boolean replace, Progress progress)
      throws IOException {
    store.connection().ensureSchema();
    try (Transaction tx = store.connection().session().beginTransaction(Connection.UNTIMED)) {
      SampleWriter.write(tx, survey, sample, replace, progress);
      tx.commit();
    }
  }
}
