package lsg.app.cli.evaluate;

import java.io.IOException;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** An action that prints the rows of the procedure of its own name. */
abstract class TableAction extends Action {
  @Spec private CommandSpec command;

  Map<String, Object> settings() throws IOException {
    return Map.of();
  }

  String ifEmpty() {
    return "Nothing has been judged yet.";
  }

  @Override
  protected final void run() throws IOException {
    Map<String, Object> settings = settings();
    evaluate(evaluation -> printOrSay(evaluation.table(command.name(), settings), ifEmpty()));
  }
}
