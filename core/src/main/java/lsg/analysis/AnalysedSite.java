package lsg.analysis;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import lsg.Refusal;
import lsg.detect.corrections.CorrectionRow;
import lsg.detect.subsites.Method;
import lsg.detect.subsites.Subsite;
import lsg.detect.subsites.SubsiteRow;
import lsg.graph.Checkpoint;
import lsg.insight.audit.AuditSettings;
import lsg.insight.audit.FindingRow;
import lsg.insight.inventory.PageRow;
import lsg.model.site.SiteInput;

/**
 * A site that has been analysed in memory. It gives the rows that the procedures give of a stored
 * one.
 */
public final class AnalysedSite {
  private final String name;
  private final Analysis analysis;

  private AnalysedSite(String name, Analysis analysis) {
    this.name = name;
    this.analysis = analysis;
  }

  /** Runs every step, on this thread and the executor's. */
  public static AnalysedSite of(
      String name, SiteInput input, Settings settings, Executor executor) {
    LoadedSite loaded = LoadedSite.of(input, settings.blockRule(), executor, Checkpoint.NEVER_STOP);
    return of(name, loaded, settings, executor);
  }

  /** The same for a site that is in memory already. */
  public static AnalysedSite of(
      String name, LoadedSite loaded, Settings settings, Executor executor) {
    var timings = new Timings();
    return new AnalysedSite(
        name,
        Analysis.of(loaded, settings, Step.RANK, timings, executor, Checkpoint.NEVER_STOP)
            .detected(settings, timings, executor, Checkpoint.NEVER_STOP));
  }

  public String name() {
    return name;
  }

  /** Everything that was worked out, with pages and links known by their numbers. */
  public Analysis analysis() {
    return analysis;
  }

  /**
   * The rows of {@code lsg.subsites}: the whole site first, and each section before its children.
   */
  public List<SubsiteRow> subsites() {
    Map<String, SubsiteRow> rows = new LinkedHashMap<>();
    for (Subsite subsite : analysis.subsites()) {
      if (subsite.method() == Method.NESTED) {
        SubsiteRow parent = rows.get(subsite.parent());
        rows.put(
            subsite.id(),
            new SubsiteRow(
                name,
                subsite.id(),
                subsite.parent(),
                subsite.name(),
                url(subsite.entry()),
                subsite.epr(),
                subsite.size(),
                parent == null ? 0 : parent.level() + 1,
                subsite.evidence().kind(),
                subsite.confidence()));
      }
    }
    return List.copyOf(rows.values());
  }

  /**
   * The URLs of a subsite's pages, with those of its descendants, as {@code lsg.members} gives
   * them.
   */
  public List<String> members(String id) {
    return analysis.subsites().stream()
        .filter(subsite -> subsite.id().equals(id))
        .findFirst()
        .map(subsite -> Arrays.stream(subsite.members()).mapToObj(this::url).toList())
        .orElseThrow(
            () ->
                Refusal.unknown(
                    "subsite", id, analysis.subsites().stream().map(Subsite::id).toList()));
  }

  /** The rows of {@code lsg.correct.list}. */
  public List<CorrectionRow> corrections() {
    return CorrectionRow.of(requireNonNull(analysis.map()).effects());
  }

  /** The rows of {@code lsg.pages}. */
  public List<PageRow> pages() {
    return Inventories.of(analysis).rows();
  }

  /** The rows of {@code lsg.audit}. A page more than {@code maxDepth} clicks from home is deep. */
  public List<FindingRow> audit(int maxDepth) {
    return audit(new AuditSettings(maxDepth, Set.of(), Set.of()));
  }

  /** The same for a choice of checks. */
  public List<FindingRow> audit(AuditSettings settings) {
    return requireNonNull(analysis.reports()).audit().rows(settings);
  }

  private String url(int page) {
    return analysis.site().urls().url(page);
  }
}
