package lsg.procedures;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lsg.analysis.Config;
import lsg.insight.blogs.BlogFilter;
import lsg.store.studies.SurveyQueries;
import lsg.store.studies.SurveyWriter;
import lsg.study.survey.BlogRule;
import lsg.study.survey.LinkType;
import lsg.study.survey.SiteGraph;
import lsg.study.survey.Study;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Surveys: their results, and the protocol by which the command line stores one. */
public final class SurveyProcedures extends Procedures {
  private static final String SURVEY = "The survey's name.";
  private static final String SETTINGS =
      "blogs: include, exclude or only; blogRule: word or structure";
  private static final List<String> KEYS = List.of(BlogFilter.KEY, BlogRule.KEY);
  private static final String ROUNDS = "rounds";
  private static final int DEFAULT_ROUNDS = 100;

  public record Dropped(String survey, long nodes) {}

  @Procedure(name = "lsg.surveys", mode = Mode.READ)
  @Description("Lists the stored surveys.")
  public Stream<SurveyQueries.Entry> surveys() {
    return new SurveyQueries(database()).surveys().stream();
  }

  @Procedure(name = "lsg.survey.classes", mode = Mode.READ)
  @Description(
      "Gives the size of each class of pages, and how many of their links lead to other sites.")
  public Stream<Study.Summary> classes(
      @Name(value = "survey", description = SURVEY) @Nullable String survey,
      @Name(value = "config", defaultValue = "{}", description = SETTINGS)
          @Nullable Map<String, Object> config) {
    return study(survey, new Config(config, KEYS)).classes();
  }

  @Procedure(name = "lsg.survey.links", mode = Mode.READ)
  @Description("Gives for each class how many pages have each number of links to other sites.")
  public Stream<Study.Frequency> links(
      @Name(value = "survey", description = SURVEY) @Nullable String survey,
      @Name(value = "config", defaultValue = "{}", description = SETTINGS)
          @Nullable Map<String, Object> config) {
    return study(survey, new Config(config, KEYS)).links();
  }

  @Procedure(name = "lsg.survey.shares", mode = Mode.READ)
  @Description(
      "Gives for each class the histogram of the share of a page's links that lead to other sites.")
  public Stream<Study.Share> shares(
      @Name(value = "survey", description = SURVEY) @Nullable String survey,
      @Name(value = "config", defaultValue = "{}", description = SETTINGS)
          @Nullable Map<String, Object> config) {
    return study(survey, new Config(config, KEYS)).shares();
  }

  @Procedure(name = "lsg.survey.bowTie", mode = Mode.READ)
  @Description("Divides the graph of the sampled domains into its core, IN, OUT and the rest.")
  public Stream<SiteGraph.Part> bowTie(
      @Name(value = "survey", description = SURVEY) @Nullable String survey,
      @Name(value = "config", defaultValue = "{}", description = SETTINGS)
          @Nullable Map<String, Object> config) {
    return study(survey, new Config(config, KEYS)).bowTie();
  }

  @Procedure(name = "lsg.survey.domains", mode = Mode.READ)
  @Description("Lists the sampled domains, each with its part of the bow-tie.")
  public Stream<SiteGraph.Domain> domains(
      @Name(value = "survey", description = SURVEY) @Nullable String survey,
      @Name(value = "config", defaultValue = "{}", description = SETTINGS)
          @Nullable Map<String, Object> config) {
    return study(survey, new Config(config, KEYS)).domains();
  }

  @Procedure(name = "lsg.survey.blogs", mode = Mode.READ)
  @Description("Compares the two rules for blogs: by the word, and by structure.")
  public Stream<Study.Verdicts> blogs(
      @Name(value = "survey", description = SURVEY) @Nullable String survey,
      @Name(value = "config", defaultValue = "{}", description = SETTINGS)
          @Nullable Map<String, Object> config) {
    return study(survey, new Config(config, KEYS)).blogs();
  }

  @Procedure(name = "lsg.survey.fits", mode = Mode.READ)
  @Description(
      "Fits power laws to the links to other sites, by a log-log line and by maximum likelihood.")
  public Stream<Study.Fit> fits(
      @Name(value = "survey", description = SURVEY) @Nullable String survey,
      @Name(value = "config", defaultValue = "{}", description = SETTINGS + "; " + ROUNDS)
          @Nullable Map<String, Object> config) {
    var settings = new Config(config, List.of(BlogFilter.KEY, BlogRule.KEY, ROUNDS));
    int rounds = settings.count(ROUNDS, DEFAULT_ROUNDS);
    return study(survey, settings).fits(rounds);
  }

  @Procedure(name = "lsg.survey.types", mode = Mode.READ)
  @Description("Counts the typed links of each type.")
  public Stream<LinkType> types(
      @Name(value = "survey", description = SURVEY) @Nullable String survey,
      @Name(value = "config", defaultValue = "{}", description = SETTINGS)
          @Nullable Map<String, Object> config) {
    var settings = new Config(config, KEYS);
    return new SurveyQueries(database())
        .types(required("survey", survey), rule(settings), filter(settings)).stream();
  }

  @Procedure(name = "lsg.survey.drop", mode = Mode.WRITE)
  @Description("Deletes a survey, and nothing else.")
  public Stream<Dropped> drop(
      @Name(value = "survey", description = SURVEY) @Nullable String survey,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    String name = required("survey", survey);
    return Stream.of(new Dropped(name, new SurveyWriter(database(config), name).drop()));
  }

  @Procedure(name = "lsg.internal.beginSurvey", mode = Mode.WRITE)
  @Description("Starts to store a survey.")
  public void begin(
      @Name(value = "survey", description = SURVEY) String survey,
      @Name(value = "source", description = "Where it was read from.") String source,
      @Name(value = "pages", description = "How many pages will follow.") long pages,
      @Name(value = "replace", description = "Whether any stored survey may go.") boolean replace) {
    new SurveyWriter(database(), survey).begin(source, pages, replace);
  }

  @Procedure(name = "lsg.internal.putSamples", mode = Mode.WRITE)
  @Description("Stores pages of a survey.")
  public void put(
      @Name(value = "survey", description = SURVEY) String survey,
      @Name(value = "rows", description = "A batch of maps.") List<Map<String, Object>> rows) {
    new SurveyWriter(database(), survey).put(rows);
  }

  @Procedure(name = "lsg.internal.finishSurvey", mode = Mode.WRITE)
  @Description("Analyses a survey's pages, and makes it ready.")
  public void finish(@Name(value = "survey", description = SURVEY) String survey) {
    new SurveyWriter(database(), survey).finish();
  }

  private Study study(@Nullable String survey, Config settings) {
    return new SurveyQueries(database())
        .study(required("survey", survey), rule(settings), filter(settings));
  }

  private static BlogFilter filter(Config settings) {
    return settings.choice(BlogFilter.KEY, BlogFilter.INCLUDE);
  }

  private static BlogRule rule(Config settings) {
    return settings.choice(BlogRule.KEY, BlogRule.defaultFor(filter(settings)));
  }
}
