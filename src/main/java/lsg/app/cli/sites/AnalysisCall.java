package lsg.app.cli.sites;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import lsg.app.cli.Terminal;
import lsg.detect.blocks.BlockKind;
import lsg.model.page.Texts;
import org.neo4j.driver.Record;
import org.neo4j.driver.SimpleQueryRunner;

/** Analyses a site and says what came of it. */
final class AnalysisCall {
  private static final List<String> STAGES =
      List.of("read", "mergeBlocks", "classify", "rank", "detectSubsites", "reports", "write");

  private AnalysisCall() {}

  static void run(
      SimpleQueryRunner runner, String site, Map<String, Object> config, Terminal terminal) {
    if (terminal.interactive()) {
      terminal.say("Analysing ...");
    }
    Record summary =
        runner
            .run("CALL lsg.analyze($site, $config)", Map.of("site", site, "config", config))
            .single();
    Function<String, String> counted = noun -> Texts.count(summary.get(noun + "s").asLong(), noun);
    String kinds =
        Arrays.stream(BlockKind.values())
            .map(
                kind ->
                    String.format(
                        Locale.ROOT, "%,d %s", summary.get(kind.label()).asLong(), kind.label()))
            .collect(Collectors.joining(", "));
    terminal.say(
        "Site '%s': %s, %s, %s (%s), %s."
            .formatted(
                site,
                counted.apply("page"),
                counted.apply("link"),
                counted.apply("block"),
                kinds,
                counted.apply("subsite")));
    long ago =
        summary.get("millis").asMap(millis -> millis.asLong()).values().stream()
            .mapToLong(Long::longValue)
            .sum();
    for (String stage : STAGES) {
      ago -= summary.get("millis").get(stage, 0L);
      terminal.stageEnded(stage, ago);
    }
  }
}
