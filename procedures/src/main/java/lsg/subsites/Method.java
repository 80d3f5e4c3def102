package lsg.subsites;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import lsg.Refusal;

/** The ways of finding subsites. An analysis stores the result of each. */
public enum Method {
  SCC;

  public static final Method DEFAULT = SCC;

  /** The name that users give and the graph stores. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static Method named(String label) {
    List<String> labels = Arrays.stream(values()).map(Method::label).toList();
    if (!labels.contains(label)) {
      throw Refusal.unknown("method", label, labels);
    }
    return values()[labels.indexOf(label)];
  }
}
