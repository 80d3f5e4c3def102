package lsg.subsites;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lsg.graph.IntSets;
import org.jspecify.annotations.Nullable;

/**
 * A part of a site.
 *
 * @param parent the id of the subsite that it is part of
 * @param pages the set of its own pages, without those of its descendants
 * @param size the number of its pages, with those of its descendants
 * @param epr the Entry Page Rank of its entry page
 */
public record Subsite(
    String id,
    Method method,
    @Nullable String parent,
    String name,
    int[] pages,
    int size,
    int entry,
    double epr,
    Grounds grounds) {

  /** For each id, the set of all pages in the subsite. Parents must come before their children. */
  public static Map<String, int[]> members(List<Subsite> subsites) {
    Map<String, IntList> gathered = new HashMap<>();
    Map<String, int[]> members = new HashMap<>();
    for (int at = subsites.size() - 1; at >= 0; at--) {
      Subsite subsite = subsites.get(at);
      IntList pages = gathered.getOrDefault(subsite.id, new IntArrayList());
      pages.addElements(pages.size(), subsite.pages);
      members.put(subsite.id, IntSets.of(pages.toIntArray()));
      if (subsite.parent != null) {
        gathered.computeIfAbsent(subsite.parent, unused -> new IntArrayList()).addAll(pages);
      }
    }
    return members;
  }
}
