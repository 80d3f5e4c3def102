package lsg.ingest.source;

import java.util.List;
import java.util.function.Consumer;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;

/** Tells the user what was read and what was left out. */
public final class ReadingSummary {
  private ReadingSummary() {}

  /**
   * Is complete only once the snapshot's links have been resolved.
   *
   * @param limits why the site is partial, if it is
   */
  public static void tell(
      Snapshot snapshot, List<String> limits, @Nullable String home, Consumer<String> notes) {
    tell(
        Texts.count(snapshot.pages().size(), "page")
            + " and "
            + Texts.count(snapshot.redirects().size(), "redirect"),
        snapshot.problems(),
        notes);
    if (!limits.isEmpty()) {
      notes.accept("The site is partial: " + String.join("; ", limits) + ".");
    }
    if (home == null) {
      notes.accept(
          "There is no home page, so depth counts from the best-ranked pages. --home names one.");
    }
  }

  public static void tell(Sample sample, Consumer<String> notes) {
    tell(Texts.count(sample.pages().size(), "page"), sample.problems(), notes);
  }

  private static void tell(String read, Problems problems, Consumer<String> notes) {
    notes.accept("Read %s; skipped %s.".formatted(read, problems.skipped()));
    problems.lines().forEach(line -> notes.accept("  " + line));
  }
}
