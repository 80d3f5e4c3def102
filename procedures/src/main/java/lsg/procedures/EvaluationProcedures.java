package lsg.procedures;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lsg.Labelled;
import lsg.analysis.Config;
import lsg.store.studies.EvaluationQueries;
import lsg.store.studies.EvaluationWriter;
import lsg.study.evaluation.Agreement;
import lsg.study.evaluation.CandidatePool;
import lsg.study.evaluation.Confidence;
import lsg.study.evaluation.Form;
import lsg.study.evaluation.Judgment;
import lsg.study.evaluation.Nominator;
import lsg.study.evaluation.Score;
import lsg.study.evaluation.Sweep;
import lsg.study.evaluation.Verdict;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Pools candidates for entry pages, keeps judgments of them, and scores the methods. */
public final class EvaluationProcedures extends Procedures {
  private static final String GOLD = "gold";
  private static final String MAX_EXPONENT = "maxExponent";
  private static final int USUAL_MAX_EXPONENT = 3;

  @Procedure(name = "lsg.evaluation.nominate", mode = Mode.WRITE)
  @Description(
      "Sets the expert's (A) or the directory's (B) list of entry pages, or adds to the pool.")
  public Stream<EvaluationWriter.Stored> nominate(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "method", description = "A, B or added.") @Nullable String method,
      @Name(value = "pages", description = "URLs or paths.") @Nullable List<String> pages,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return new EvaluationWriter(database(config), required("site", site))
            .nominate(
                Labelled.named(Nominator.class, "method", required("method", method)),
                required("pages", pages).stream().map(page -> required("pages", page)).toList())
            .stream();
  }

  @Procedure(name = "lsg.evaluation.judge", mode = Mode.WRITE)
  @Description("Stores judgments of pages or of blocks.")
  public Stream<EvaluationWriter.Stored> judge(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "rows", description = "Maps with the columns of the form.")
          @Nullable List<Map<String, Object>> rows,
      @Name(value = "config", defaultValue = "{}", description = "form: pages or blocks; replace")
          @Nullable Map<String, Object> config) {
    var given = new Config(config, List.of("form", "replace"));
    return new EvaluationWriter(database(), required("site", site))
            .judge(given.choice("form", Form.PAGES), required("rows", rows), given.flag("replace"))
            .stream();
  }

  @Procedure(name = "lsg.evaluation.pool", mode = Mode.READ)
  @Description("Lists the candidates for entry pages, with the methods that put each forward.")
  public Stream<CandidatePool.Candidate> pool(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return queries(site, config).candidates().stream();
  }

  @Procedure(name = "lsg.evaluation.overlap", mode = Mode.READ)
  @Description("Counts the candidates that each two methods share.")
  public Stream<CandidatePool.Overlap> overlap(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return queries(site, config).pool().overlap().stream();
  }

  @Procedure(name = "lsg.evaluation.judgments", mode = Mode.READ)
  @Description("Lists the judgments of pages.")
  public Stream<Judgment> judgments(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = Form.ASSESSOR)
          @Nullable Map<String, Object> config) {
    return queries(site, null).judgments(assessor(config)).stream();
  }

  @Procedure(name = "lsg.evaluation.blockJudgments", mode = Mode.READ)
  @Description("Lists the judgments of blocks.")
  public Stream<EvaluationQueries.BlockJudgment> blockJudgments(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = Form.ASSESSOR)
          @Nullable Map<String, Object> config) {
    return queries(site, null).blockJudgments(assessor(config)).stream();
  }

  @Procedure(name = "lsg.evaluation.blockLinks", mode = Mode.READ)
  @Description(
      "Gives the first links of each judged block, by which it is found when its id changes.")
  public Stream<EvaluationQueries.JudgedLinks> blockLinks(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return queries(site, config).judgedLinks().stream();
  }

  @Procedure(name = "lsg.evaluation.lists", mode = Mode.READ)
  @Description("Gives the pages of lists A and B, and those that assessors added.")
  public Stream<EvaluationQueries.Listed> lists(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return queries(site, config).lists().stream();
  }

  @Procedure(name = "lsg.evaluation.agreement", mode = Mode.READ)
  @Description("Gives the agreement table and Cohen's kappa for each two assessors.")
  public Stream<Agreement> agreement(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return Agreement.among(queries(site, config).counted()).stream();
  }

  @Procedure(name = "lsg.evaluation.confidence", mode = Mode.READ)
  @Description("Gives each assessor's histograms of confidence, for yes and for no.")
  public Stream<Confidence> confidence(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return Confidence.histograms(queries(site, config).counted()).stream();
  }

  @Procedure(name = "lsg.evaluation.gold", mode = Mode.READ)
  @Description("Merges the judgments of each page by their confidence.")
  public Stream<Verdict> gold(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return Verdict.merge(queries(site, config).counted()).stream();
  }

  @Procedure(name = "lsg.evaluation.scores", mode = Mode.READ)
  @Description(
      "Gives the precision and recall of each method, against the gold standard and each assessor.")
  public Stream<Score> scores(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(
              value = "config",
              defaultValue = "{}",
              description = "gold: the true entry pages, in place of judgments")
          @Nullable Map<String, Object> config) {
    return queries(site, null)
        .scores(new Config(config, List.of(GOLD)).texts(GOLD).orElse(null))
        .stream();
  }

  @Procedure(name = "lsg.evaluation.sweep", mode = Mode.READ)
  @Description("Scores method E with every whole exponent of Entry Page Rank, the best first.")
  public Stream<Sweep> sweep(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = "gold, maxExponent")
          @Nullable Map<String, Object> config) {
    var given = new Config(config, List.of(GOLD, MAX_EXPONENT));
    return queries(site, null)
        .sweep(given.texts(GOLD).orElse(null), given.count(MAX_EXPONENT, USUAL_MAX_EXPONENT))
        .stream();
  }

  private static @Nullable String assessor(@Nullable Map<String, Object> config) {
    return new Config(config, List.of(Form.ASSESSOR)).text(Form.ASSESSOR).orElse(null);
  }

  private EvaluationQueries queries(@Nullable String site, @Nullable Map<String, Object> config) {
    return new EvaluationQueries(database(config), required("site", site));
  }
}
