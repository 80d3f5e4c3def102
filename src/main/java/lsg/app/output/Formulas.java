package lsg.app.output;

import java.util.regex.Pattern;

/** Keeps a spreadsheet from running text as a formula, in a way that can be undone. */
public final class Formulas {
  private static final Pattern FORMULA = Pattern.compile("'*+\\s*[=+\\-@]");

  private Formulas() {}

  static String guard(String text) {
    return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
  }

  public static String unguard(String cell) {
    return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
  }
}
