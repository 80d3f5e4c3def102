package lsg.app.cli.evaluate;

import java.util.Map;
import java.util.Stack;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Puts the action before the options, which belong to it wherever they stand, and supplies the
 * default one.
 */
final class ActionFirst implements IParameterPreprocessor {
  @Override
  @SuppressWarnings("JdkObsolete") // The interface asks for a Stack.
  public boolean preprocess(
      Stack<String> arguments, CommandSpec evaluate, ArgSpec unused, Map<String, Object> info) {
    // The first argument is on top.
    for (int at = arguments.size() - 1; at >= 0; at--) {
      if (!arguments.get(at).startsWith("-")) {
        arguments.push(arguments.remove(at));
        return false;
      }
      if (takesValue(arguments.get(at), evaluate)) {
        at--;
      }
    }
    if (arguments.stream().noneMatch(evaluate.optionsMap()::containsKey)) {
      boolean gold =
          arguments.stream()
              .anyMatch(
                  word ->
                      word.equals(ScoresAction.GOLD) || word.startsWith(ScoresAction.GOLD + "="));
      arguments.push(gold ? "scores" : "overlap");
    }
    return false;
  }

  private static boolean takesValue(String word, CommandSpec evaluate) {
    return evaluate.subcommands().values().stream()
        .anyMatch(
            action -> {
              OptionSpec option = action.getCommandSpec().optionsMap().get(word);
              return option != null && option.arity().min() > 0;
            });
  }
}
