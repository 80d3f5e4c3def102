package lsg.app.cli.survey;

import java.util.HashMap;
import java.util.Map;
import lsg.app.cli.WrongUsage;
import lsg.app.client.SurveyTable;
import lsg.insight.blogs.BlogFilter;
import lsg.study.survey.BlogRule;
import lsg.study.survey.Study;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a survey's pages are studied. */
final class StudyOptions {
  @Option(
      names = "--blogs",
      paramLabel = "WHICH",
      description = "include (default), exclude, or only the pages of blogs.")
  private BlogFilter blogs = BlogFilter.INCLUDE;

  @Option(
      names = "--blog-rule",
      paramLabel = "RULE",
      description =
          "word: 'blog' is in the URL or title. structure: dates, archives, feeds and so on. Default: word, but structure where --blogs leaves pages out.")
  private @Nullable BlogRule rule;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "How many samples test each power law (default: 100); 0 gives no p-value.")
  private @Nullable Integer rounds;

  Map<String, Object> config(SurveyTable table) {
    Map<String, Object> config = new HashMap<>();
    config.put(BlogFilter.KEY, blogs.label());
    config.put(BlogRule.KEY, (rule == null ? BlogRule.defaultFor(blogs) : rule).label());
    if (rounds != null) {
      WrongUsage.unless(
          rounds >= 0 && rounds <= Study.MAX_ROUNDS,
          "--rounds must be from 0 to " + Study.MAX_ROUNDS + ".");
      if (table == SurveyTable.FITS) {
        config.put("rounds", rounds);
      }
    }
    return config;
  }
}
