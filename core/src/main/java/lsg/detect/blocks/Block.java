package lsg.detect.blocks;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import lsg.model.page.Texts;
import lsg.model.site.ContentIds;
import lsg.model.site.Site;

/**
 * A merged block. All arrays are sets.
 *
 * @param number what its {@link #id} is made from
 * @param targets all of them, whether pages or not
 * @param targetPages the targets that were read as pages
 * @param paths the numbers of its DOM paths; none for an isolated block
 */
public record Block(
    long number,
    Form form,
    int[] targets,
    int[] targetPages,
    int[] containers,
    int[] paths,
    int[] links) {

  private static final int NAME_LENGTH = 80;

  /** How a block came about. */
  public enum Form {
    /** From groups of links, on one page or many. */
    MERGED("b"),
    /** From a group whose links all point into its own page. */
    IN_PAGE("p"),
    /** From the links of a page that are in no group. */
    ISOLATED("i");

    final String idPrefix;

    Form(String idPrefix) {
      this.idPrefix = idPrefix;
    }
  }

  /**
   * A target, with the anchor text that the block most often has for it and its number of links.
   */
  public record Item(int target, String text, int links) {}

  public String id() {
    return ContentIds.text(form.idPrefix, number);
  }

  /** A caption made of its first anchor texts, without those that few of its containers have. */
  public String name(Site site) {
    List<Item> items = items(site);
    int most = items.stream().mapToInt(Item::links).max().orElse(0);
    var name = new StringJoiner(" | ");
    for (Item item : items) {
      if (!item.text().isEmpty()
          && 2 * item.links() > Math.min(most, containers.length)
          && name.length() <= NAME_LENGTH) {
        name.add(item.text());
      }
    }
    return Texts.shorten(name.toString(), NAME_LENGTH);
  }

  /** The targets in the order that the block shows them: by their mean place on its containers. */
  public List<Item> items(Site site) {
    double[] places = new double[targets.length];
    int[] counts = new int[targets.length];
    String[] texts = new String[targets.length];
    Map<Integer, Map<String, Integer>> variants = new HashMap<>();
    int container = 0;
    int place = 0;
    for (int link : links) {
      while (link >= site.links().end(containers[container])) {
        container++;
        place = 0;
      }
      int item = Arrays.binarySearch(targets, site.links().target(link));
      places[item] += place++;
      if (counts[item]++ == 0 || texts[item].isEmpty()) {
        texts[item] = site.texts().get(link);
      } else if (!texts[item].equals(site.texts().get(link)) && !site.texts().get(link).isEmpty()) {
        variants
            .computeIfAbsent(item, unused -> new LinkedHashMap<>())
            .merge(site.texts().get(link), 1, Integer::sum);
      }
    }
    variants.forEach(
        (item, others) -> {
          Map.Entry<String, Integer> most =
              Collections.max(others.entrySet(), Map.Entry.comparingByValue());
          int first = counts[item] - others.values().stream().mapToInt(Integer::intValue).sum();
          texts[item] = most.getValue() > first ? most.getKey() : texts[item];
        });
    int[] order = IntStream.range(0, targets.length).toArray();
    IntArrays.stableSort(
        order,
        (one, other) -> Double.compare(places[one] / counts[one], places[other] / counts[other]));
    return Arrays.stream(order)
        .mapToObj(item -> new Item(targets[item], texts[item], counts[item]))
        .toList();
  }
}
