package lsg.detect.corrections;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A correction as users get it.
 *
 * @param number its place in the order in which they are applied, from 1
 * @param subject the page or section that it is about
 * @param target the new parent of a move, or the section that takes another in
 * @param detail what it did, or why it does not apply
 */
public record CorrectionRow(
    long number,
    String operation,
    String subject,
    @Nullable String target,
    @Nullable String name,
    boolean applies,
    String detail) {
  public static List<CorrectionRow> of(List<Effect> effects) {
    List<CorrectionRow> rows = new ArrayList<>();
    for (Effect effect : effects) {
      Correction correction = effect.correction();
      Mention target = correction.target();
      rows.add(
          new CorrectionRow(
              rows.size() + 1,
              correction.operation().label(),
              correction.subject().text(),
              target == null ? null : target.text(),
              correction.name().isEmpty() ? null : correction.name(),
              effect.applies(),
              effect.detail()));
    }
    return rows;
  }
}
