package lsg;

import java.util.List;
import java.util.Locale;

/** A constant that users and the graph know by its name in lower case, with hyphens. */
public interface Labelled {
  String name();

  default String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The constant with a label. An unknown one is refused as a {@code what}. */
  static <T extends Enum<T> & Labelled> T named(Class<T> type, String what, String label) {
    List<T> all = List.of(type.getEnumConstants());
    return all.stream()
        .filter(each -> each.label().equals(label))
        .findFirst()
        .orElseThrow(
            () -> Refusal.unknown(what, label, all.stream().map(Labelled::label).toList()));
  }
}
