package lsg.analysis;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import lsg.detect.blocks.BlockKind;
import lsg.detect.blocks.Classified;
import lsg.detect.corrections.CorrectionRow;
import lsg.detect.subsites.Method;
import org.jspecify.annotations.Nullable;

/**
 * What an analysis found, in numbers. Counts are null for steps that did not run.
 *
 * @param millis the time that each stage took
 * @param notApplied for each correction that does not apply, its number and why
 */
public record AnalysisSummary(
    String site,
    long pages,
    long links,
    long blocks,
    @Nullable Long structural,
    @Nullable Long content,
    @Nullable Long isolated,
    @Nullable Long subsites,
    Map<String, Object> millis,
    long corrections,
    List<String> notApplied) {
  public static AnalysisSummary of(String site, Analysis analysis, Map<String, Object> millis) {
    List<CorrectionRow> corrections =
        analysis.map() == null ? List.of() : CorrectionRow.of(analysis.map().effects());
    return new AnalysisSummary(
        site,
        analysis.site().pageCount(),
        analysis.site().links().edgeCount(),
        analysis.blocks().size(),
        count(analysis, BlockKind.STRUCTURAL),
        count(analysis, BlockKind.CONTENT),
        count(analysis, BlockKind.ISOLATED),
        analysis.tree() == null
            ? null
            : analysis.subsites().stream()
                .filter(subsite -> subsite.method() == Method.DEFAULT)
                .count(),
        millis,
        corrections.size(),
        corrections.stream()
            .filter(row -> !row.applies())
            .map(
                row ->
                    "%d (%s %s): %s"
                        .formatted(row.number(), row.operation(), row.subject(), row.detail()))
            .toList());
  }

  private static @Nullable Long count(Analysis analysis, BlockKind kind) {
    Classified classified = analysis.classified();
    return classified == null
        ? null
        : Long.valueOf(Collections.frequency(classified.kinds(), kind));
  }
}
