package lsg.app.output;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import lsg.detect.blocks.BlockKind;
import lsg.ingest.source.Progress;
import lsg.model.page.Texts;

/** What long work tells the user while it runs. */
public interface Messages {
  int MAX_LISTED = 20;

  void say(String message);

  /** Whether a person watches. */
  boolean interactive();

  Progress progress();

  /** For the benchmark: says that a stage of the work ended so long ago. */
  void stageEnded(String stage, long millisAgo);

  /** Says what an analysis found, from the row that sums it up. */
  default void analysed(Row summary) {
    Function<String, String> counted = noun -> Texts.count(summary.number(noun + "s"), noun);
    String kinds =
        Arrays.stream(BlockKind.values())
            .map(
                kind ->
                    String.format(
                        Locale.ROOT, "%,d %s", summary.number(kind.label()), kind.label()))
            .collect(Collectors.joining(", "));
    say(
        "Site '%s': %s, %s, %s (%s), %s."
            .formatted(
                summary.text("site"),
                counted.apply("page"),
                counted.apply("link"),
                counted.apply("block"),
                kinds,
                counted.apply("subsite")));
    List<String> notApplied = summary.texts("notApplied");
    if (summary.number("corrections") > 0) {
      say(
          "Applied %d of %s.%s"
              .formatted(
                  summary.number("corrections") - notApplied.size(),
                  counted.apply("correction"),
                  notApplied.isEmpty()
                      ? ""
                      : " The others are kept, and apply again when they can."));
    }
    notApplied.stream().limit(MAX_LISTED).forEach(each -> say("  Not applied: " + each));
  }
}
