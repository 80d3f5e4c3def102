package lsg.study.survey;

import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.graph.Checkpoint;
import lsg.graph.IntGraph;

/** The links among the domains that have pages in a sample. Of any other, none are known. */
public final class SiteGraph {
  /** A domain, its pages in the sample, and how many of the others it links to and from. */
  public record Domain(
      String domain, String part, long pages, long blogPages, long cites, long citedBy) {}

  /** A part of the bow-tie; {@code share} is its share of the domains. */
  public record Part(String part, long domains, double share, long pages) {}

  private final List<String> names;
  private final List<List<SampledPage>> pages;
  private final Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>();

  public SiteGraph(List<SampledPage> sample) {
    Map<String, List<SampledPage>> byDomain =
        sample.stream()
            .collect(Collectors.groupingBy(SampledPage::domain, TreeMap::new, Collectors.toList()));
    names = List.copyOf(byDomain.keySet());
    pages = List.copyOf(byDomain.values());
    names.forEach(name -> numbers.put(name, numbers.size()));
  }

  /** For each domain that one links to, by its place in {@link #domains}, how many pages do. */
  public Int2IntMap citations(int domain) {
    var citing = new Int2IntLinkedOpenHashMap();
    pages.get(domain).stream()
        .flatMap(page -> page.cites().stream())
        .filter(numbers::containsKey)
        .forEach(name -> citing.addTo(numbers.getInt(name), 1));
    return citing;
  }

  /** In the order of their names. */
  public List<Domain> domains(Checkpoint checkpoint) {
    IntGraph graph = IntGraph.of(names.size(), domain -> citations(domain).keySet().toIntArray());
    IntGraph reversed = graph.reversed(graph.size());
    List<BowTie> parts = BowTie.of(graph, checkpoint);
    return IntStream.range(0, names.size())
        .mapToObj(
            at ->
                new Domain(
                    names.get(at),
                    parts.get(at).label(),
                    pages.get(at).size(),
                    pages.get(at).stream().filter(SampledPage::blog).count(),
                    graph.degree(at),
                    reversed.degree(at)))
        .toList();
  }

  public List<Part> bowTie(Checkpoint checkpoint) {
    Map<String, List<Domain>> byPart =
        domains(checkpoint).stream().collect(Collectors.groupingBy(Domain::part));
    return Arrays.stream(BowTie.values())
        .map(BowTie::label)
        .map(
            part -> {
              List<Domain> members = byPart.getOrDefault(part, List.of());
              return new Part(
                  part,
                  members.size(),
                  (double) members.size() / Math.max(1, names.size()),
                  members.stream().mapToLong(Domain::pages).sum());
            })
        .toList();
  }
}
