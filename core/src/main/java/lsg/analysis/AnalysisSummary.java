package lsg.analysis;

import java.util.Collections;
import java.util.Map;
import lsg.detect.blocks.BlockKind;
import lsg.detect.blocks.Classified;
import lsg.detect.subsites.Method;
import org.jspecify.annotations.Nullable;

/**
 * What an analysis found, in numbers. Counts are null for steps that did not run.
 *
 * @param millis the time that each stage took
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
    Map<String, Object> millis) {
  public static AnalysisSummary of(String site, Analysis analysis, Map<String, Object> millis) {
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
        millis);
  }

  private static @Nullable Long count(Analysis analysis, BlockKind kind) {
    Classified classified = analysis.classified();
    return classified == null
        ? null
        : Long.valueOf(Collections.frequency(classified.kinds(), kind));
  }
}
