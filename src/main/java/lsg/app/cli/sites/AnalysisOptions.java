package lsg.app.cli.sites;

import java.util.HashMap;
import java.util.Map;
import lsg.analysis.Setting;
import lsg.analysis.Settings;
import lsg.analysis.Step;
import lsg.app.cli.WrongUsage;
import lsg.model.site.BlockRule;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The settings of an analysis. */
final class AnalysisOptions {
  @Option(
      names = "--home",
      paramLabel = "PAGE",
      description = "The home page, by URL or path (default: the root index).")
  @Nullable String home;

  @Option(
      names = "--min-pages",
      paramLabel = "N",
      description = "The size of the smallest subsite; more gives a coarser tree (default: 4).")
  private @Nullable Integer minPages;

  @Option(
      names = "--block-rule",
      paramLabel = "RULE",
      description = "layout (default), or strict: any text between two links parts them.")
  private BlockRule blockRule = Settings.DEFAULTS.blockRule();

  @Option(
      names = "--tau",
      paramLabel = "X",
      description =
          "The share of targets that blocks must exceed to merge, or to be structural (default: 0.6).")
  private @Nullable Double tau;

  @Option(
      names = "--damping",
      paramLabel = "X",
      description = "The damping of all ranks (default: 0.85).")
  private @Nullable Double damping;

  @Option(
      names = "--alpha",
      paramLabel = "X",
      description = "Entry Page Rank's exponent for PageRank in the site (default: 3).")
  private @Nullable Double alpha;

  @Option(
      names = "--beta",
      paramLabel = "X",
      description = "Its exponent for PageRank in the subsite (default: 2).")
  private @Nullable Double beta;

  @Option(
      names = "--delta",
      paramLabel = "X",
      description = "Its exponent for Block Rank (default: 1).")
  private @Nullable Double delta;

  /** The settings other than the home page, checked before any work starts. */
  Map<String, Object> config() {
    Map<String, Object> config = new HashMap<>();
    config.put(Settings.BLOCK_RULE, blockRule.label());
    put(config, Setting.MIN_PAGES, minPages);
    put(config, Setting.TAU, tau);
    put(config, Setting.DAMPING, damping);
    put(config, Setting.ALPHA, alpha);
    put(config, Setting.BETA, beta);
    put(config, Setting.DELTA, delta);
    return config;
  }

  /** The same with the home page, as a procedure takes them. */
  Map<String, Object> configWithHome() {
    Map<String, Object> config = config();
    if (home != null) {
      config.put(Settings.HOME, home);
    }
    return config;
  }

  Settings settings() {
    return Settings.DEFAULTS.forSteps(Step.MERGE, Step.DETECT, configWithHome());
  }

  private static void put(Map<String, Object> config, Setting setting, @Nullable Number value) {
    if (value != null) {
      config.put(setting.key(), WrongUsage.ifRefused(() -> setting.check(value)));
    }
  }
}
