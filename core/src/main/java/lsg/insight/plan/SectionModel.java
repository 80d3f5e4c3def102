package lsg.insight.plan;

import static lsg.insight.plan.LinkModel.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import lsg.detect.subsites.SectionPaths;
import lsg.detect.subsites.Subsite;
import lsg.detect.tree.Evidence;
import lsg.detect.tree.PageTree;

/**
 * The sections and the tree of a site, as a plan needs them.
 *
 * @param sections the whole site first, and each before its children
 * @param sectionOfPage each page's innermost one
 * @param parents the page above each, or {@link LinkModel#NONE} if that is the home page for want
 *     of a better
 */
public record SectionModel(List<Part> sections, int[] sectionOfPage, int[] parents) {
  /** These put a page under the home page when nothing ties it to any other. */
  private static final Set<Evidence> WEAK =
      EnumSet.of(Evidence.FOLDER, Evidence.SAME_FOLDER, Evidence.TEMPLATE, Evidence.LINK);

  /** A nested subsite, with the number of the one above it. */
  record Part(String id, String name, String path, int parent, int level, int entry) {}

  public static SectionModel of(List<Subsite> subsites, PageTree tree) {
    Map<String, String> paths = SectionPaths.ofSubsites(subsites);
    Map<String, Integer> numbers = new HashMap<>();
    List<Part> sections = new ArrayList<>();
    int[] sectionOfPage = new int[tree.pageCount()];
    for (Subsite subsite : subsites) {
      String path = paths.get(subsite.id());
      if (path != null) {
        int parent = numbers.getOrDefault(subsite.parent(), NONE);
        Arrays.stream(subsite.pages()).forEach(page -> sectionOfPage[page] = sections.size());
        numbers.put(subsite.id(), sections.size());
        sections.add(
            new Part(
                subsite.id(),
                subsite.name(),
                path,
                parent,
                parent == NONE ? 0 : sections.get(parent).level() + 1,
                subsite.entry()));
      }
    }
    return new SectionModel(
        sections,
        sectionOfPage,
        IntStream.range(0, tree.pageCount()).map(page -> parent(tree, page)).toArray());
  }

  private static int parent(PageTree tree, int page) {
    if (page == tree.root()) {
      return NONE;
    }
    int parent = tree.parentPage(page);
    Evidence evidence = tree.evidence(page);
    boolean loose = parent == tree.root() && (evidence == null || WEAK.contains(evidence));
    return tree.isPage(parent) && !loose ? parent : NONE;
  }

  String pathOfPage(int page) {
    return sections.get(sectionOfPage[page]).path();
  }

  /** The pages of a section, with those of the sections below it. */
  int[] members(int section) {
    var inside = new BitSet();
    inside.set(section);
    for (int at = section + 1; at < sections.size(); at++) {
      inside.set(at, inside.get(sections.get(at).parent()));
    }
    return IntStream.range(0, sectionOfPage.length)
        .filter(page -> inside.get(sectionOfPage[page]))
        .toArray();
  }
}
