package lsg.detect.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import lsg.HtmlSite;
import lsg.analysis.Analysis;
import lsg.detect.subsites.Subsite;

/** What the tests of the detector share. */
abstract class SectionsCase {
  /** Each nested subsite below the top as "entry size evidence", after the entries above it. */
  static List<String> tree(HtmlSite site) {
    Analysis analysis = site.analyse();
    Map<String, String> paths = new HashMap<>();
    List<String> lines = new ArrayList<>();
    for (Subsite subsite : analysis.subsites()) {
      if (subsite.parent() != null) {
        String path =
            paths.getOrDefault(subsite.parent(), "")
                + analysis.site().urls().relative(subsite.entry());
        paths.put(subsite.id(), path + " > ");
        lines.add(path + " " + subsite.size() + " " + subsite.evidence().kind());
      }
    }
    return lines;
  }

  static List<String> names(HtmlSite site) {
    return site.analyse().subsites().stream()
        .filter(subsite -> subsite.parent() != null)
        .map(Subsite::name)
        .toList();
  }

  static String cards(String... names) {
    return Arrays.stream(names)
        .map(
            name ->
                "<article><h2>["
                    + name
                    + "]</h2><p>A teaser of a few words.</p>["
                    + name
                    + " Read more]</article>")
        .collect(Collectors.joining("", "<div>", "</div>"));
  }
}
