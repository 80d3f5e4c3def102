package lsg.insight.audit;

import java.util.stream.Stream;

/** Works on the paths that {@link SectionPaths} gives. */
final class SectionNames {
  private static final String SEPARATOR = " > ";

  private SectionNames() {}

  private static boolean isWhole(String path) {
    return !path.contains(SEPARATOR);
  }

  /** The section's own name. */
  static String last(String path) {
    return isWhole(path) ? path : path.substring(path.lastIndexOf(SEPARATOR) + SEPARATOR.length());
  }

  /** The innermost section that holds some sections; empty if there are none. */
  static String common(Stream<String> paths) {
    return paths.distinct().reduce(SectionNames::common).orElse("");
  }

  private static String common(String one, String other) {
    String common = one;
    while (!(other + SEPARATOR).startsWith(common + SEPARATOR) && !isWhole(common)) {
      common = common.substring(0, common.lastIndexOf(SEPARATOR));
    }
    return common;
  }
}
