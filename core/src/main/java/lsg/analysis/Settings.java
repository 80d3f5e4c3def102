package lsg.analysis;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import lsg.detect.corrections.Correction;
import lsg.detect.subsites.EntryPageRank;
import lsg.model.site.BlockRule;
import org.jspecify.annotations.Nullable;

/**
 * The settings of one analysis.
 *
 * @param numbers those that do not have their default
 * @param home the home page's URL, or its path from the site's base
 * @param corrections what users have said of the map, in order
 */
public record Settings(
    Map<Setting, Double> numbers,
    BlockRule blockRule,
    @Nullable String home,
    List<Correction> corrections) {
  public static final Settings DEFAULTS = new Settings(Map.of(), BlockRule.LAYOUT, null);
  public static final String BLOCK_RULE = "blockRule";
  public static final String HOME = "home";

  /** Without corrections. */
  public Settings(Map<Setting, Double> numbers, BlockRule blockRule, @Nullable String home) {
    this(numbers, blockRule, home, List.of());
  }

  public Settings withHome(@Nullable String other) {
    return new Settings(numbers, blockRule, other, corrections);
  }

  public Settings withCorrections(List<Correction> others) {
    return new Settings(numbers, blockRule, home, others);
  }

  public double get(Setting setting) {
    return numbers.getOrDefault(setting, setting.byDefault());
  }

  public EntryPageRank entryPageRank() {
    return new EntryPageRank(
        get(Setting.DAMPING), get(Setting.ALPHA), get(Setting.BETA), get(Setting.DELTA));
  }

  /**
   * The settings for running some steps again. Earlier steps keep theirs, and so do the home page
   * and the corrections; the others take the given value or their default. {@code tau} stands in
   * for {@code structuralTau}.
   */
  public Settings forSteps(Step first, Step last, @Nullable Map<String, Object> given) {
    var config = new Config(given, keys(step -> step.includes(first) && last.includes(step)));
    Map<Setting, Double> chosen = new EnumMap<>(Setting.class);
    for (Setting setting : Setting.values()) {
      if (!setting.step().includes(first)) {
        chosen.put(setting, get(setting));
      } else {
        config.number(setting).ifPresent(value -> chosen.put(setting, value));
      }
    }
    config
        .number(Setting.TAU)
        .or(() -> Optional.ofNullable(chosen.get(Setting.TAU)))
        .ifPresent(tau -> chosen.putIfAbsent(Setting.STRUCTURAL_TAU, tau));
    BlockRule rule =
        first == Step.MERGE ? config.choice(BLOCK_RULE, DEFAULTS.blockRule) : blockRule;
    return new Settings(chosen, rule, config.text(HOME).orElse(home), corrections);
  }

  private static Set<String> keys(Predicate<Step> runs) {
    Set<String> keys = new HashSet<>();
    Arrays.stream(Setting.values())
        .filter(setting -> runs.test(setting.step()))
        .forEach(setting -> keys.add(setting.key()));
    if (runs.test(Step.MERGE)) {
      keys.add(BLOCK_RULE);
    }
    if (runs.test(Step.CLASSIFY)) {
      keys.addAll(List.of(Setting.TAU.key(), HOME));
    }
    return keys;
  }
}
