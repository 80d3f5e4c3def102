package lsg.procedures;

import java.util.Map;
import java.util.stream.Stream;
import lsg.analysis.AnalysisSummary;
import lsg.analysis.Step;
import lsg.store.results.Analyser;
import lsg.store.studies.EvaluationNodes;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** The analysis, whole or a step at a time. */
public final class AnalysisProcedures extends Procedures {

  @Procedure(name = "lsg.analyze", mode = Mode.WRITE)
  @Description("Runs the four steps of the analysis in order, and yields counts and times.")
  public Stream<AnalysisSummary> analyze(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = "The settings of any step.")
          @Nullable Map<String, Object> config) {
    return run(site, Step.MERGE, Step.DETECT, config);
  }

  @Procedure(name = "lsg.mergeBlocks", mode = Mode.WRITE)
  @Description("Step 1: merges the blocks of all pages. Later steps must run again.")
  public Stream<AnalysisSummary> mergeBlocks(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = "tau, blockRule")
          @Nullable Map<String, Object> config) {
    return run(site, Step.MERGE, Step.MERGE, config);
  }

  @Procedure(name = "lsg.classify", mode = Mode.WRITE)
  @Description("Step 2: gives each block its class and role. Later steps must run again.")
  public Stream<AnalysisSummary> classify(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = "structuralTau or tau, home")
          @Nullable Map<String, Object> config) {
    return run(site, Step.CLASSIFY, Step.CLASSIFY, config);
  }

  @Procedure(name = "lsg.rank", mode = Mode.WRITE)
  @Description(
      "Step 3: computes depth, PageRank, Block PageRank and Block Rank. Step 4 must run again.")
  public Stream<AnalysisSummary> rank(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = "damping")
          @Nullable Map<String, Object> config) {
    return run(site, Step.RANK, Step.RANK, config);
  }

  @Procedure(name = "lsg.detectSubsites", mode = Mode.WRITE)
  @Description("Step 4: finds subsites and their entry pages, which makes the site ready.")
  public Stream<AnalysisSummary> detectSubsites(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = "minPages, alpha, beta, delta")
          @Nullable Map<String, Object> config) {
    return run(site, Step.DETECT, Step.DETECT, config);
  }

  private Stream<AnalysisSummary> run(
      @Nullable String site, Step first, Step last, @Nullable Map<String, Object> config) {
    String name = required("site", site);
    EvaluationNodes.noteLinks(database(), name);
    return Stream.of(Analyser.run(database(), name, first, last, config));
  }
}
