package lsg.insight.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import lsg.graph.PageRank;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;

/**
 * Something to fix, as an analysis keeps it.
 *
 * @param rank the sum of the PageRank of the pages that it affects
 */
public record Finding(Severity severity, Check check, double rank, FindingRow row) {
  static final Comparator<Finding> ORDER =
      Comparator.comparing(Finding::severity)
          // Those of format 1 keep the order that they had.
          .thenComparing(finding -> finding.row.id() == null ? finding.check : Check.BROKEN_LINK)
          .thenComparingLong(finding -> -finding.row.pages())
          .thenComparingLong(finding -> -PageRank.orderOf(finding.rank))
          .thenComparing(Finding::check)
          .thenComparing(finding -> Objects.toString(finding.row.url()))
          .thenComparing(finding -> Objects.toString(finding.row.id()));

  private static final int ID_DIGITS = 12;
  private static final int FIXED_CELLS = 11;

  static Finding of(Fault fault, String section, double rank, List<String> affected) {
    Flaw flaw = fault.flaw();
    String hash = UUID.nameUUIDFromBytes((flaw + " " + fault.key()).getBytes(UTF_8)).toString();
    String example = affected.isEmpty() || affected.contains(fault.url()) ? "" : affected.get(0);
    return new Finding(
        flaw.severity,
        flaw.check,
        rank,
        new FindingRow(
            flaw.severity.label(),
            flaw.check.label(),
            Texts.orNull(fault.url()),
            fault.detail(),
            affected.size(),
            Texts.orNull(example),
            Texts.orNull(fault.block()),
            flaw.check.label() + "-" + hash.substring(hash.length() - ID_DIGITS),
            Texts.orNull(section),
            fault.fix(),
            affected,
            fault.urls()));
  }

  /** Its stored form. Format 1 has only the first six cells. */
  public List<?> cells() {
    List<Object> cells =
        new ArrayList<>(
            List.of(
                check.name(),
                orEmpty(row.url()),
                row.detail(),
                row.pages(),
                orEmpty(row.example()),
                orEmpty(row.block()),
                severity.name(),
                rank,
                orEmpty(row.id()),
                orEmpty(row.section()),
                orEmpty(row.fix())));
    cells.addAll(requireNonNull(row.affected()));
    cells.addAll(requireNonNull(row.urls()));
    return cells;
  }

  public static Finding ofCells(List<String> cells) {
    Iterator<String> next = cells.iterator();
    Check check = Check.valueOf(next.next());
    String url = Texts.orNull(next.next());
    String detail = next.next();
    int pages = Integer.parseInt(next.next());
    String example = Texts.orNull(next.next());
    String block = Texts.orNull(next.next());
    if (!next.hasNext()) {
      return new Finding(
          check.severity(),
          check,
          0,
          new FindingRow(
              check.severity().label(),
              check.label(),
              url,
              detail,
              pages,
              example,
              block,
              null,
              null,
              null,
              null,
              null));
    }
    Severity severity = Severity.valueOf(next.next());
    return new Finding(
        severity,
        check,
        Double.parseDouble(next.next()),
        new FindingRow(
            severity.label(),
            check.label(),
            url,
            detail,
            pages,
            example,
            block,
            next.next(),
            Texts.orNull(next.next()),
            next.next(),
            cells.subList(FIXED_CELLS, FIXED_CELLS + pages),
            cells.subList(FIXED_CELLS + pages, cells.size())));
  }

  private static String orEmpty(@Nullable String text) {
    return Objects.toString(text, "");
  }
}
