package lsg.detect.corrections;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.Refusal;
import lsg.SiteSketch;
import lsg.analysis.Analysis;
import lsg.detect.subsites.Subsite;
import lsg.detect.subsites.SubsiteEvidence;
import lsg.graph.Checkpoint;
import lsg.model.site.Urls;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class CorrectionProperties {
  private static Analysis analyse(long seed, boolean home) {
    return SiteSketch.random(seed)
        .analyse(home ? Map.of("minPages", 2, "home", "p0") : Map.of("minPages", 2));
  }

  @Property(seed = "1", tries = 300)
  void renamingTheSiteChangesNothingElse(@ForAll long seed, @ForAll boolean home) {
    CorrectedMap before = requireNonNull(analyse(seed, home).map());
    CorrectedMap after =
        before.with(
            List.of(Correction.of(Operation.RENAME, "/", before.subsites().get(0).name())),
            Checkpoint.NEVER_STOP);
    assertThat(after.effects().get(0).applies()).isTrue();
    assertThat(after.subsites())
        .usingRecursiveComparison()
        .withEqualsForType(Object::equals, SubsiteEvidence.class)
        .isEqualTo(before.subsites());
  }

  /** The naive version is a parent for each page, and a set of the pages that head sections. */
  @Property(seed = "1", tries = 300)
  void correctionsDoWhatTheySayAndNoMore(@ForAll long seed) {
    Analysis analysis = analyse(seed, true);
    CorrectedMap map = requireNonNull(analysis.map());
    Assume.that(
        map.tree().whole().withDescendants().stream()
            .allMatch(section -> section.caption().isEmpty() && section.top() == section.entry()));
    Urls urls = analysis.site().urls();
    int root = map.tree().pages().root();
    int[] parents =
        IntStream.range(0, urls.pageCount()).map(map.tree().pages()::parentPage).toArray();
    var random = new Random(seed);
    for (int step = 0; step < 12; step++) {
      Set<Integer> heads = map.subsites().stream().map(Subsite::entry).collect(Collectors.toSet());
      Operation operation =
          List.of(Operation.MOVE, Operation.MERGE, Operation.SPLIT, Operation.DISSOLVE)
              .get(random.nextInt(4));
      int page = random.nextInt(parents.length);
      int other = random.nextInt(parents.length);
      boolean fits =
          page != root
              && switch (operation) {
                case MOVE -> !above(other, parents, root).contains(page);
                case MERGE ->
                    !above(other, parents, root).contains(page)
                        && heads.containsAll(List.of(page, other));
                default -> heads.contains(page) == (operation == Operation.DISSOLVE);
              };
      CorrectedMap present = map;
      var correction =
          Correction.of(operation, urls.url(page), operation.hasTarget() ? urls.url(other) : "");
      if (!fits) {
        assertThatThrownBy(() -> present.correctionsAnd(correction)).isInstanceOf(Refusal.class);
        continue;
      }
      map =
          map.with(
              CorrectionFile.read(CorrectionFile.write(map.correctionsAnd(correction))),
              Checkpoint.NEVER_STOP);
      parents[page] = operation.hasTarget() ? other : parents[page];
      assertThat(map.effects()).allMatch(Effect::applies);
      assertThat(IntStream.range(0, parents.length).map(map.tree().pages()::parentPage).toArray())
          .isEqualTo(parents);
      assertThat(map.subsites().stream().anyMatch(subsite -> subsite.entry() == page))
          .isEqualTo(
              operation == Operation.SPLIT
                  || (operation == Operation.MOVE && heads.contains(page)));
      for (Subsite subsite : map.subsites()) {
        assertThat(subsite.members())
            .isEqualTo(
                IntStream.range(0, parents.length)
                    .filter(each -> above(each, parents, root).contains(subsite.entry()))
                    .toArray());
      }
    }
  }

  private static List<Integer> above(int page, int[] parents, int root) {
    List<Integer> way = new ArrayList<>(List.of(page));
    for (int at = page; at != root; at = parents[at]) {
      way.add(parents[at]);
    }
    return way;
  }

  @Property(seed = "1", tries = 300)
  void anyNameComesBackFromTheFile(
      @ForAll @StringLength(max = 20) String name,
      @ForAll @StringLength(max = 8) @Chars({'"', ' ', '#', 'a', '“', '/'}) String subject) {
    Assume.that(!name.contains(">"));
    List<Correction> corrections =
        List.of(Correction.of(Operation.RENAME, subject + "x", "x" + name + "x"));
    assertThat(CorrectionFile.read(CorrectionFile.write(corrections))).isEqualTo(corrections);
  }
}
