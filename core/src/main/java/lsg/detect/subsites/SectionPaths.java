package lsg.detect.subsites;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Names a section by the names of the nested subsites from the whole site down to it. */
public final class SectionPaths {
  public static final String SEPARATOR = " > ";

  private SectionPaths() {}

  /** The path of each nested subsite, by its id. A subsite must come before its children. */
  public static Map<String, String> ofSubsites(List<Subsite> subsites) {
    Map<String, String> paths = new HashMap<>();
    for (Subsite subsite : subsites) {
      if (subsite.method() == Method.NESTED) {
        String above = subsite.parent() == null ? "" : paths.get(subsite.parent()) + SEPARATOR;
        paths.put(subsite.id(), above + subsite.name());
      }
    }
    return paths;
  }

  /** A path without the name of the whole site, unless that is all of it. */
  public static String belowTop(String path) {
    int end = path.indexOf(SEPARATOR);
    return end < 0 ? path : path.substring(end + SEPARATOR.length());
  }

  /** For each page, the path of its innermost section. */
  public static List<String> ofPages(List<Subsite> subsites, int pageCount) {
    Map<String, String> paths = ofSubsites(subsites);
    String[] sections = new String[pageCount];
    for (Subsite subsite : subsites) {
      String path = paths.get(subsite.id());
      if (path != null) {
        Arrays.stream(subsite.pages()).forEach(page -> sections[page] = path);
      }
    }
    return List.of(sections);
  }

  /** The section's own name. */
  public static String last(String path) {
    int start = path.lastIndexOf(SEPARATOR);
    return start < 0 ? path : path.substring(start + SEPARATOR.length());
  }

  /** The innermost section that holds some sections; empty if there are none. */
  public static String common(Stream<String> paths) {
    return paths.distinct().reduce(SectionPaths::common).orElse("");
  }

  private static String common(String one, String other) {
    String common = one;
    while (!(other + SEPARATOR).startsWith(common + SEPARATOR) && common.contains(SEPARATOR)) {
      common = common.substring(0, common.lastIndexOf(SEPARATOR));
    }
    return common;
  }
}
