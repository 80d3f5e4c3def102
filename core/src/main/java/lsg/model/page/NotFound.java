package lsg.model.page;

import java.util.regex.Pattern;

/** Knows the words with which a page, or its path, says that there is nothing at a URL. */
public final class NotFound {
  /** The first letters of the phrases come first, which spares most places all the others. */
  private static final Pattern WORDS =
      Pattern.compile(
          "(?iu)(?=[4inн見找不])(?:(?<![\\w.])404(?![\\w])|not.?found|(?:n.t|not) (?:be found|find|exist)|no such page|nicht gefunden|introuvable|non trouv|no encontrad|não encontrad|non trovat|niet gevonden|nie znalezion|не найден|見つかりません|找不到|不存在)");

  private NotFound() {}

  public static boolean isSaidBy(String text) {
    return WORDS.matcher(text).find();
  }
}
