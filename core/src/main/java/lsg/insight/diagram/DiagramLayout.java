package lsg.insight.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives each box its place. The top box stands over a row of columns, which wraps. Within a column,
 * boxes hang one below another from a line on their left, and each level is indented. So the width
 * is bounded however large the site is.
 */
final class DiagramLayout {
  private static final int WIDTH = 148;
  private static final int TOP_WIDTH = 260;
  private static final int PADDING = 6;
  private static final int LINE = 14;
  private static final int INDENT = 14;
  private static final int GAP = 8;
  private static final int COLUMN_GAP = 12;

  /** Between a row and the line that it hangs from, and around the whole. */
  private static final int DROP = 14;

  /** How far the sheets behind a stack stand out. */
  private static final int SHEETS = 6;

  /** A section with all under it, or pages that share a column. */
  private record Column(List<DiagramItem> items, boolean shared) {
    int width() {
      return WIDTH + INDENT * (depth(items) - (shared ? 0 : 1)) + COLUMN_GAP;
    }

    private static int depth(List<DiagramItem> items) {
      return items.stream().mapToInt(item -> 1 + depth(item.children())).max().orElse(0);
    }
  }

  private final List<DiagramBox> boxes = new ArrayList<>();

  private DiagramLayout() {}

  static List<DiagramBox> of(DiagramItem top, int perRow) {
    var layout = new DiagramLayout();
    List<Column> columns = columns(top.children(), perRow);
    List<List<Column>> rows =
        IntStream.iterate(0, at -> at < columns.size(), at -> at + Math.min(perRow, columns.size()))
            .mapToObj(at -> columns.subList(at, at + Math.min(perRow, columns.size() - at)))
            .toList();
    layout.addRows(top, rows);
    return layout.boxes;
  }

  /** Pages get a column each only if one row has room for that. */
  private static List<Column> columns(List<DiagramItem> items, int perRow) {
    Predicate<DiagramItem> shares = item -> items.size() > perRow && item.isLoose();
    List<Column> columns = new ArrayList<>();
    items.stream()
        .filter(shares.negate())
        .forEach(item -> columns.add(new Column(List.of(item), false)));
    List<DiagramItem> loose = items.stream().filter(shares).toList();
    if (!loose.isEmpty()) {
      columns.add(new Column(loose, loose.size() > 1));
    }
    return columns;
  }

  private void addRows(DiagramItem item, List<List<Column>> rows) {
    int span = rows.isEmpty() ? 0 : rows.get(0).stream().mapToInt(Column::width).sum() - COLUMN_GAP;
    int left = (rows.size() > 1 ? 2 * DROP : DROP) + Math.max(0, TOP_WIDTH - span) / 2;
    DiagramBox top =
        add(item, null, left + (span - TOP_WIDTH) / 2, DROP, TOP_WIDTH, middle -> List.of());
    long centre = top.x() + TOP_WIDTH / 2;
    long firstRail = bottom(top) + DROP;
    long rail = firstRail;
    for (List<Column> row : rows) {
      List<Long> way = new ArrayList<>(List.of(centre, bottom(top), centre, firstRail));
      if (rail != firstRail) {
        way.addAll(List.of((long) DROP, firstRail, (long) DROP, rail));
      }
      long x = left;
      long lowest = 0;
      for (Column column : row) {
        lowest = Math.max(lowest, addColumn(column, top, x, rail, way));
        x += column.width();
      }
      rail = lowest + DROP;
    }
  }

  /** {@code way} leads from the top box to the rail. Returns the first free y below the column. */
  private long addColumn(Column column, DiagramBox top, long x, long rail, List<Long> way) {
    if (column.shared()) {
      return hang(column.items(), top, x, rail + DROP, with(way, x + INDENT / 2, rail));
    }
    DiagramItem item = column.items().get(0);
    long centre = x + WIDTH / 2;
    return below(
        item,
        add(
            item,
            top,
            x,
            rail + DROP,
            WIDTH,
            middle -> with(way, centre, rail, centre, rail + DROP)));
  }

  private long below(DiagramItem item, DiagramBox box) {
    long free = bottom(box) + GAP + (item.kind() == DiagramItem.Kind.STACK ? SHEETS : 0);
    return hang(item.children(), box, box.x(), free, List.of(box.x() + INDENT / 2, bottom(box)));
  }

  private long hang(List<DiagramItem> items, DiagramBox parent, long x, long from, List<Long> way) {
    long y = from;
    for (DiagramItem item : items) {
      y =
          below(
              item,
              add(
                  item,
                  parent,
                  x + INDENT,
                  y,
                  WIDTH,
                  middle -> with(way, x + INDENT / 2, middle, x + INDENT, middle)));
    }
    return y;
  }

  /** {@code edge} is given the y of the box's middle. */
  private DiagramBox add(
      DiagramItem item,
      @Nullable DiagramBox parent,
      long x,
      long y,
      int width,
      Function<Long, List<Long>> edge) {
    List<String> lines = BoxText.lines(item.name(), width - 2 * PADDING);
    int height = 2 * PADDING + LINE * (lines.size() + (item.counted() ? 1 : 0));
    var box =
        new DiagramBox(
            boxes.size(),
            parent == null ? null : parent.number(),
            parent == null ? 0 : parent.level() + 1,
            item.kind().label(),
            item.name(),
            item.url(),
            item.subsite(),
            item.pages(),
            x,
            y,
            width,
            height,
            lines,
            item.caption(),
            edge.apply(y + height / 2));
    boxes.add(box);
    return box;
  }

  private static long bottom(DiagramBox box) {
    return box.y() + box.height();
  }

  private static List<Long> with(List<Long> way, Long... more) {
    return Stream.concat(way.stream(), Stream.of(more)).toList();
  }
}
