package lsg.app.traffic;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.Refusal;

/**
 * Finds the columns of a table that hold counts, such as clicks, and reads them whatever marks
 * their numbers have.
 */
final class Counts {
  /** A whole number, whose thousands may be grouped and which may have a fraction of zeros. */
  private static final Pattern WHOLE =
      Pattern.compile(
          "(\\d{1,15}|[1-9]\\d{0,2}([.,'\u2019 \u202f])(?:\\d{2,3}\\2){0,3}\\d{3})(?:(?!\\2)[.,]0{1,2})?");

  private static final Pattern NO_NUMBER =
      Pattern.compile("(?i)[-\u2013\u2014]?|n/?a|#n/a|null|none|nan");
  private static final Pattern ONE_MARK = Pattern.compile("[1-9]\\d{0,2}([.,])\\d{3}");
  private static final Pattern FRACTION =
      Pattern.compile("(?:[\\d.,]*\\d([.,])(?:\\d{1,2}|\\d{4,})|0([.,])\\d+)[ \u202f]?%?");

  /** Titles of numbers that make no sense as a sum. */
  private static final Pattern NOT_A_COUNT =
      Pattern.compile(
          "(?iU)\\b(?:posi[stzcç]\\w*|rank\\w*|ctr|rate|avg|average|per|id|no|year|date|status|depth)\\b|^#$");

  private final UrlTable table;
  private final IntPredicate counted;

  /** The decimal marks that the file's fractions show beyond doubt. */
  private final Set<String> decimalMarks;

  /** {@code counted} tells the rows that are summed from totals and notes. */
  Counts(UrlTable table, IntPredicate counted) {
    this.table = table;
    this.counted = counted;
    decimalMarks =
        table.rows().stream()
            .flatMap(List::stream)
            .map(FRACTION::matcher)
            .filter(Matcher::matches)
            .map(found -> Objects.requireNonNullElse(found.group(1), found.group(2)))
            .collect(Collectors.toSet());
  }

  /** The indexes of the columns with these titles; without any, of all columns of counts. */
  List<Integer> choose(List<String> titles, Consumer<String> notes) {
    if (!titles.isEmpty()) {
      return titles.stream().map(this::named).distinct().toList();
    }
    List<Integer> chosen = new ArrayList<>();
    for (int column = 0; column < table.columns().size(); column++) {
      String title = table.columns().get(column);
      List<String> cells = cells(column);
      Optional<String> odd = cells.stream().filter(cell -> !isCount(cell)).findFirst();
      if (NOT_A_COUNT.matcher(title).find() || cells.stream().noneMatch(this::isCount)) {
        continue;
      }
      if (odd.isPresent()) {
        notes.accept(
            "'%s' is not summed, because '%s' is no whole number.".formatted(title, odd.get()));
      } else if (decimalMarks.isEmpty() && cells.stream().allMatch(ONE_MARK.asMatchPredicate())) {
        notes.accept(
            "'%s' is not summed, because '%s' may be a fraction. If it is a count, give its title with --count."
                .formatted(title, cells.get(0)));
      } else {
        chosen.add(column);
      }
    }
    return chosen;
  }

  private int named(String title) {
    int column = UrlTable.indexOf(title, table.columns());
    if (column < 0) {
      throw Refusal.unknown("column", title, table.columns());
    }
    cells(column).stream()
        .filter(cell -> !isCount(cell))
        .findFirst()
        .ifPresent(
            cell -> {
              throw new Refusal(
                  "'%s' cannot be summed, because '%s' is no whole number.".formatted(title, cell));
            });
    return column;
  }

  private List<String> cells(int column) {
    return IntStream.range(0, table.rows().size())
        .filter(counted)
        .mapToObj(row -> table.rows().get(row).get(column))
        .filter(cell -> !NO_NUMBER.matcher(cell).matches())
        .toList();
  }

  private boolean isCount(String cell) {
    Matcher marked = ONE_MARK.matcher(cell);
    return WHOLE.matcher(cell).matches()
        && !(marked.matches() && decimalMarks.equals(Set.of(marked.group(1))));
  }

  /** The value of a cell in a chosen column. */
  static long value(String cell) {
    Matcher whole = WHOLE.matcher(cell);
    return whole.matches() ? Long.parseLong(whole.group(1).replaceAll("\\D", "")) : 0;
  }
}
