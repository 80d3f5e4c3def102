package lsg.app.cli.correct;

import java.io.IOException;
import java.util.Objects;
import java.util.stream.Stream;
import lsg.app.cli.Subcommand;
import lsg.app.client.Store;
import lsg.app.output.Format;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.model.page.Texts;

/** What the commands that change one correction share. */
abstract class CorrectSubcommand extends Subcommand {
  /** Calls a procedure of {@code lsg.correct}, and says what it did. */
  final void change(String procedure, Object... arguments) throws IOException {
    try (Store store = open()) {
      String name = siteIn(store);
      Rows changed =
          store.call(
              "correct." + procedure,
              Stream.concat(Stream.of(name), Stream.of(arguments)).toArray());
      if (format == Format.TABLE) {
        terminal().say(describe(changed.list().get(0)));
      } else {
        print(changed);
      }
      sayWhatDoesNotApply(store, name);
    }
  }

  String describe(Row correction) {
    return correction.text("detail");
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
