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
    Mention target = Objects.requireNonNullElse(correction.target(), Mention.of(""));
    return List.of(
        correction.operation().name(),
        correction.subject().text(),
        correction.subject().lastUrl(),
        correction.subject().lastTitle(),
        target.text(),
        target.lastUrl(),
        target.lastTitle(),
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
            mention(cells, 1),
            operation.hasTarget() ? mention(cells, 4) : null,
            cells.get(7)),
        Boolean.parseBoolean(cells.get(8)),
        cells.get(9));
  }

  private static Mention mention(List<String> cells, int first) {
    return new Mention(cells.get(first), cells.get(first + 1), cells.get(first + 2));
  }

  public static List<Correction> read(SiteNode site) {
    return effects(site).stream().map(Effect::correction).toList();
  }
}
