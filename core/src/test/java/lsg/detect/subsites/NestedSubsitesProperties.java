package lsg.detect.subsites;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.SiteSketch;
import lsg.analysis.Analysis;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class NestedSubsitesProperties {
  @Property(seed = "1", tries = 1000)
  void theSubsitesAreOneSoundTreeOverEveryPage(
      @ForAll long seed, @ForAll boolean home, @ForAll @IntRange(min = 1, max = 5) int minPages) {
    Analysis analysis =
        SiteSketch.random(seed)
            .analyse(
                home ? Map.of("minPages", minPages, "home", "p0") : Map.of("minPages", minPages));
    List<Subsite> nested =
        analysis.subsites().stream().filter(subsite -> subsite.method() == Method.NESTED).toList();
    assertThat(nested).filteredOn(subsite -> subsite.parent() == null).hasSize(1);
    assertThat(nested).extracting(Subsite::id).doesNotHaveDuplicates();
    assertThat(members(nested.get(0), nested))
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, analysis.site().pageCount()).boxed().toList());
    for (Subsite subsite : nested) {
      assertThat(members(subsite, nested)).hasSize(subsite.size()).contains(subsite.entry());
      assertThat(subsite.size()).isGreaterThanOrEqualTo(subsite.parent() == null ? 1 : minPages);
    }
  }

  private static List<Integer> members(Subsite subsite, List<Subsite> all) {
    return Stream.concat(
            Arrays.stream(subsite.pages()).boxed(),
            all.stream()
                .filter(child -> subsite.id().equals(child.parent()))
                .flatMap(child -> members(child, all).stream()))
        .toList();
  }
}
