package lsg.insight.diagram;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import lsg.detect.subsites.SubsiteRow;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jspecify.annotations.Nullable;

class DiagramProperties {
  private static final List<String> EVIDENCE = List.of("main-menu", "list", "folder");

  private final List<SubsiteRow> sections = new ArrayList<>();
  private final Map<String, List<Diagram.Page>> pages = new HashMap<>();

  /** Adds a random section with those within it, and returns its size. */
  private long grow(@Nullable String parent, int level, Random random) {
    int at = sections.size();
    String id = "s" + at;
    sections.add(null);
    List<Diagram.Page> own =
        new ArrayList<>(List.of(new Diagram.Page(id, id, parent, "folder", 0)));
    for (int count = random.nextInt(random.nextBoolean() ? 4 : 60); count > 0; count--) {
      String above = own.get(random.nextInt(4) > 0 ? 0 : random.nextInt(own.size())).url();
      own.add(
          new Diagram.Page(
              id + "/" + count,
              "Word ".repeat(random.nextInt(12)),
              above,
              EVIDENCE.get(random.nextInt(3)),
              count));
    }
    pages.put(id, own);
    long size = own.size();
    for (int count = level > 2 ? 0 : random.nextInt(level == 0 ? 16 : 7 - 2 * level);
        count > 0;
        count--) {
      size += grow(id, level + 1, random);
    }
    sections.set(
        at,
        new SubsiteRow(
            "site",
            id,
            parent,
            "Name ".repeat(1 + random.nextInt(9)),
            id,
            0,
            size,
            level,
            "folder",
            1.0));
    return size;
  }

  private List<DiagramBox> draw(long seed, Diagram.Extent extent) {
    sections.clear();
    grow(null, 0, new Random(seed));
    return Diagram.of(sections, id -> requireNonNull(pages.get(id)), extent);
  }

  @Property(seed = "1", tries = 40)
  void everySectionHasABoxEveryPageIsCountedOnceAndNoBoxesMeet(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 9) int columns) {
    List<DiagramBox> boxes = draw(seed, new Diagram.Extent(Integer.MAX_VALUE, columns, false));
    assertThat(boxes.stream().map(DiagramBox::subsite).filter(Objects::nonNull))
        .containsExactlyElementsOf(sections.stream().map(SubsiteRow::id).toList());
    assertThat(boxes.stream().mapToLong(box -> box.kind().equals("stack") ? box.pages() : 1).sum())
        .isEqualTo(sections.get(0).size());
    assertThat(boxes)
        .allMatch(
            box -> box.x() > 0 && boxes.stream().filter(other -> meet(box, other)).count() == 1);
  }

  private static boolean meet(DiagramBox one, DiagramBox other) {
    return one.x() <= other.x() + other.width()
        && other.x() <= one.x() + one.width()
        && one.y() <= other.y() + other.height()
        && other.y() <= one.y() + one.height();
  }

  @Property(seed = "1", tries = 100)
  void theDiagramForOnePageIsSmallAndLeavesNoPageOut(@ForAll long seed) {
    List<DiagramBox> boxes = draw(seed, Diagram.Extent.ONE_PAGE);
    assertThat(boxes)
        .filteredOn(box -> box.x() + box.width() > 900 || box.y() + box.height() > 800)
        .isEmpty();
    assertThat(boxes.stream().filter(box -> box.level() == 1).mapToLong(DiagramBox::pages).sum())
        .isEqualTo(sections.get(0).size() - 1);
  }

  @Example
  void aNameIsBrokenBetweenWordsAndCutAfterTwoLines() {
    assertThat(BoxText.lines("Visit us", 136)).containsExactly("Visit us");
    assertThat(BoxText.lines("Opening hours and directions for groups of schoolchildren", 136))
        .containsExactly("Opening hours and", "directions for groups…");
    assertThat(BoxText.lines("会社案内と採用情報のご紹介", 136)).containsExactly("会社案内と採用情報のご", "紹介");
  }
}
