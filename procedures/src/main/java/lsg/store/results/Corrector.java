package lsg.store.results;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lsg.detect.corrections.Correction;
import lsg.detect.corrections.CorrectionFile;
import lsg.detect.corrections.CorrectionRow;
import lsg.detect.corrections.Effect;
import lsg.model.page.Texts;
import lsg.store.schema.SiteNode;
import lsg.store.schema.StoredCorrections;
import lsg.store.transactions.Database;
import lsg.store.transactions.SiteLock;

/** Changes and lists the corrections of a stored site. */
public final class Corrector {
  /**
   * What the import of a file came to.
   *
   * @param read how many corrections the file has
   * @param kept how many stored ones it lacks, which stay
   * @param removed how many of those were removed instead
   * @param notApplied how many of all the site's corrections do not apply
   */
  public record Imported(long read, long kept, long removed, long notApplied) {}

  /** A larger site is read only when it is corrected. */
  private static final int MAX_PREPARED_PAGES = 50_000;

  private final Database database;
  private final String site;

  public Corrector(Database database, String site) {
    this.database = database;
    this.site = site;
  }

  /** Answers even if the site is not ready, so that its corrections can always be saved. */
  public List<CorrectionRow> list() {
    return CorrectionRow.of(StoredCorrections.effects(node()));
  }

  public String text() {
    return CorrectionFile.write(StoredCorrections.read(node()));
  }

  public CorrectionRow add(Correction correction) {
    List<CorrectionRow> all =
        CorrectionRow.of(Analyser.correct(database, site, map -> map.correctionsAnd(correction)));
    return all.get(all.size() - 1);
  }

  /** Removes the correction with a number, or the last for -1, and gives the row that it had. */
  public CorrectionRow undo(long number) {
    SiteLock.take(database.caller(), site);
    List<CorrectionRow> all = list();
    long chosen = number == -1 ? all.size() : number;
    if (chosen < 1 || chosen > all.size()) {
      throw node()
          .refusal(
              all.isEmpty()
                  ? "has no corrections."
                  : "has no correction %d. They are numbered from 1 to %d."
                      .formatted(chosen, all.size()));
    }
    Analyser.correct(
        database,
        site,
        map -> {
          List<Correction> rest = new ArrayList<>(map.corrections());
          rest.remove((int) chosen - 1);
          return rest;
        });
    return all.get((int) chosen - 1);
  }

  public Imported load(String text, boolean replace) {
    List<Correction> file = CorrectionFile.read(text);
    SiteLock.take(database.caller(), site);
    List<Correction> stored = StoredCorrections.read(node());
    List<Correction> others = CorrectionFile.notIn(file, stored);
    List<Correction> kept = replace ? List.of() : others;
    // The file has the last word, unless the site has all of it already.
    List<Correction> all =
        !replace && CorrectionFile.notIn(stored, file).isEmpty() && !kept.isEmpty()
            ? stored
            : Stream.concat(kept.stream(), file.stream()).toList();
    List<Effect> effects = Analyser.correct(database, site, unused -> all);
    return new Imported(
        file.size(),
        kept.size(),
        others.size() - kept.size(),
        effects.stream().filter(effect -> !effect.applies()).count());
  }

  /** Has the site in memory for the next correction, if it is small enough for that. */
  public void prepare() {
    if (node().pages() <= MAX_PREPARED_PAGES && KeptAnalysis.of(node()).isEmpty()) {
      Analyser.prepare(database, site);
    }
  }

  /** Refuses to let corrections go with their site, unless that was asked for. */
  public void requireDroppable(boolean asked) {
    int count = list().size();
    if (count > 0 && !asked) {
      throw node()
          .refusal(
              "has %s, which would go with it. 'lsg correct export' saves corrections. To go ahead, add --yes, or {corrections: true} in Cypher."
                  .formatted(Texts.count(count, "correction")));
    }
  }

  private SiteNode node() {
    return SiteNode.named(database.caller(), site);
  }
}
