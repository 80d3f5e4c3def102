package lsg.insight.overview;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import lsg.graph.Checkpoint;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class OverviewProperties {
  private static Layer layer(Random random) {
    int pages = 1 + random.nextInt(40);
    int items = 1 + random.nextInt(90);
    int parts = random.nextInt(16);
    int[] partOf = random.ints(pages, Layer.OWN, parts).toArray();
    IntGraph homes =
        IntGraph.of(
            items, item -> IntSets.of(random.ints(1 + random.nextInt(2), 0, pages).toArray()));
    return new Layer(
        partOf,
        random.ints(items, 0, 2).toArray(),
        Comparator.naturalOrder(),
        IntGraph.of(pages, page -> IntSets.of(random.ints(random.nextInt(6), 0, items).toArray())),
        homes.reversed(pages));
  }

  @Property(tries = 200)
  void bundlesHoldEveryRouteOnce(@ForAll long seed) {
    Layer layer = layer(new Random(seed));
    Grouping grouping = Grouping.of(layer);
    Map<List<Integer>, List<Bundles.Route>> naive = new HashMap<>();
    for (int page = 0; page < layer.parts().length; page++) {
      for (int from : layer.pointers().successors(page)) {
        for (int to : layer.residents().successors(page)) {
          naive
              .computeIfAbsent(
                  List.of(grouping.groupOf()[from], grouping.groupOf()[to]),
                  key -> new ArrayList<>())
              .add(new Bundles.Route(from, page, to));
        }
      }
    }

    List<Bundles.Bundle> bundles =
        Bundles.of(layer, grouping, (source, target) -> 3, Checkpoint.NEVER_STOP);

    assertThat(bundles)
        .hasSize(naive.size())
        .isSortedAccordingTo(Comparator.comparing(bundle -> -bundle.weight()));
    for (Bundles.Bundle bundle : bundles) {
      List<Bundles.Route> all = naive.get(List.of(bundle.source(), bundle.target()));
      assertThat(bundle.weight()).isEqualTo(all.size());
      assertThat(bundle.routes()).isEqualTo(all.subList(0, Math.min(3, all.size())));
    }
  }

  @Property(tries = 200)
  void aSubsitesGroupHoldsJustTheItemsThatAreOnlyOnItsPages(@ForAll long seed) {
    Layer layer = layer(new Random(seed));
    Grouping grouping = Grouping.of(layer);
    assertThat(grouping.groups()).hasSizeLessThanOrEqualTo(Grouping.MAX_APART + 2);
    for (int item = 0; item < layer.kinds().length; item++) {
      Set<Integer> parts = new HashSet<>();
      for (int page = 0; page < layer.parts().length; page++) {
        if (layer.residents().hasEdge(page, item)) {
          parts.add(layer.parts()[page]);
        }
      }
      Grouping.Group group = grouping.groups().get(grouping.groupOf()[item]);
      assertThat(group.kind()).isEqualTo(layer.kinds()[item]);
      if (layer.kinds().length <= Grouping.MAX_APART) {
        assertThat(group).isEqualTo(new Grouping.Group(Grouping.Type.ITEM, item, group.kind()));
      } else if (parts.size() > 1 || parts.contains(Layer.OWN)) {
        assertThat(group.type()).isIn(Grouping.Type.ITEM, Grouping.Type.REST);
      } else if (group.type() != Grouping.Type.OTHERS) {
        assertThat(group)
            .isEqualTo(
                new Grouping.Group(Grouping.Type.SUBSITE, parts.iterator().next(), group.kind()));
      }
    }
  }
}
