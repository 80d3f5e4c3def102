package lsg.app.cli.correct;

import java.io.IOException;
import java.util.Objects;
import java.util.stream.Stream;
import lsg.app.cli.Subcommand;
import lsg.app.client.Store;
import lsg.app.output.Format;
import lsg.app.output.Rows;
import lsg.model.page.Texts;

/** What the commands that change one correction share. */
abstract class CorrectSubcommand extends Subcommand {
  /** Calls a procedure of {@code lsg.correct}, and says what it did after some opening words. */
  final void change(String procedure, String opening, Object... arguments) throws IOException {
    try (Store store = open()) {
      String name = siteIn(store);
      Rows changed =
          store.call(
              "correct." + procedure,
              Stream.concat(Stream.of(name), Stream.of(arguments)).toArray());
      if (format == Format.TABLE) {
        terminal().say(opening + changed.list().get(0).text("detail"));
      } else {
        print(changed);
      }
      sayWhatDoesNotApply(store, name);
    }
  }

  final void sayWhatDoesNotApply(Store store, String name) {
    long count =
        store.call("correct.list", name).stream()
            .filter(row -> Objects.equals(row.get("applies"), false))
            .count();
    if (count > 0) {
      terminal()
          .say(
              "Kept, but not applied: %s. 'lsg correct list' says why."
                  .formatted(Texts.count(count, "correction")));
    }
  }
}
