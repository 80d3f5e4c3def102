package lsg.store.schema;

import java.util.List;
import java.util.Objects;
import lsg.detect.corrections.Correction;
import lsg.detect.corrections.Effect;
import lsg.detect.corrections.Mention;
import lsg.detect.corrections.Operation;
import lsg.model.page.TextRows;

/**
 * The form in which a site's node holds its corrections, each with what came of it in the last
 * analysis. No import touches them.
 */
public final class StoredCorrections {
  private static final String KEY = "lsgCorrections";

  private StoredCorrections() {}

  public static void write(SiteNode site, List<Effect> effects) {
    Nodes.set(
        site.node(),
        KEY,
        effects.isEmpty() ? null : TextRows.encode(effects, StoredCorrections::cells));
  }

  private static List<?> cells(Effect effect) {
    Correction correction = effect.correction();
    Mention target = Objects.requireNonNullElse(correction.target(), new Mention("", ""));
    return List.of(
        correction.operation().name(),
        correction.subject().text(),
        correction.subject().lastUrl(),
        target.text(),
        target.lastUrl(),
        correction.name(),
        effect.applies(),
        effect.detail());
  }

  public static List<Effect> effects(SiteNode site) {
    return site.node().getProperty(KEY, null) instanceof byte[] stored
        ? TextRows.decode(stored, StoredCorrections::effect)
        : List.of();
  }

  private static Effect effect(List<String> cells) {
    Operation operation = Operation.valueOf(cells.get(0));
    return new Effect(
        new Correction(
            operation,
            new Mention(cells.get(1), cells.get(2)),
            operation.hasTarget() ? new Mention(cells.get(3), cells.get(4)) : null,
            cells.get(5)),
        Boolean.parseBoolean(cells.get(6)),
        cells.get(7));
  }

  public static List<Correction> read(SiteNode site) {
    return effects(site).stream().map(Effect::correction).toList();
  }
}
