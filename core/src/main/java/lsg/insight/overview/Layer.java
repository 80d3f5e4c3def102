package lsg.insight.overview;

import java.util.Comparator;
import lsg.graph.IntGraph;

/**
 * A graph whose items, pages or blocks, are joined through pages: an item leads to another for each
 * page that it points at and the other is on. A page is on itself.
 *
 * @param parts for each page, the child subsite that it is in, or {@link #OWN}
 * @param kinds for each item, a number that keeps it out of the groups of other kinds
 * @param order puts the items that most deserve a node of their own first
 * @param pointers from each page to the items that point at it
 * @param residents from each page to the items on it
 */
public record Layer(
    int[] parts, int[] kinds, Comparator<Integer> order, IntGraph pointers, IntGraph residents) {
  /** The part of what is in no single child subsite. */
  public static final int OWN = -1;

  /** For each item, the part that holds all the pages that it is on. */
  int[] partsOfItems() {
    IntGraph pages = residents.reversed(kinds.length);
    int[] found = new int[kinds.length];
    for (int item = 0; item < found.length; item++) {
      found[item] = parts[pages.target(pages.start(item))];
      for (int edge = pages.start(item); edge < pages.end(item); edge++) {
        found[item] = parts[pages.target(edge)] == found[item] ? found[item] : OWN;
      }
    }
    return found;
  }
}
