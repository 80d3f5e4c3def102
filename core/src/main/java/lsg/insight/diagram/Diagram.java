package lsg.insight.diagram;

import java.util.List;
import java.util.function.Function;
import lsg.Refusal;
import lsg.detect.subsites.SubsiteRow;
import org.jspecify.annotations.Nullable;

/** A site map as information architects draw it: boxes in a tree, with lists folded to stacks. */
public final class Diagram {
  /**
   * A page in no smaller section.
   *
   * @param evidence the label of the {@link Evidence} that put it under its parent
   * @param position its place among its parent's children
   */
  public record Page(
      String url, String title, @Nullable String parent, String evidence, int position) {}

  /**
   * How much is drawn.
   *
   * @param levels how many below the top box
   * @param columns the most that stand side by side
   * @param onePage whether to fold what would not fit on half a sheet of paper
   */
  public record Extent(int levels, int columns, boolean onePage) {
    public static final Extent WHOLE = new Extent(Integer.MAX_VALUE, 8, false);
    public static final Extent ONE_PAGE = new Extent(2, 5, true);

    public Extent {
      if (levels < 1 || columns < 1) {
        throw new Refusal("A diagram needs at least one level and one column.");
      }
    }
  }

  private Diagram() {}

  /**
   * The boxes, each before those under it.
   *
   * @param sections the top one and those within it, each before its children
   * @param pages gives a section's own pages, by its id
   */
  public static List<DiagramBox> of(
      List<SubsiteRow> sections, Function<String, List<Page>> pages, Extent extent) {
    return sections.isEmpty()
        ? List.of()
        : DiagramLayout.of(new Folding(sections, pages, extent).top(), extent.columns());
  }
}
