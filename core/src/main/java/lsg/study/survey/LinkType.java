package lsg.study.survey;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A type of link, how many links have it, and on how many pages. */
public record LinkType(String type, long links, long pages) {
  /** Counts the types of the links on each page, and puts the most widely used first. */
  public static List<LinkType> among(List<List<String>> pages) {
    Map<String, LinkType> types = new TreeMap<>();
    for (List<String> page : pages) {
      page.stream()
          .collect(Collectors.groupingBy(type -> type, Collectors.counting()))
          .forEach(
              (type, count) -> types.merge(type, new LinkType(type, count, 1), LinkType::plus));
    }
    return types.values().stream().sorted(Comparator.comparingLong(type -> -type.pages())).toList();
  }

  private LinkType plus(LinkType more) {
    return new LinkType(type, links + more.links, pages + more.pages);
  }
}
