package lsg.roles;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Knows the names and codes of languages, as a language switch shows them. */
final class LanguageNames {
  private static final int MAX_LENGTH = 20;
  private static final Set<String> NAMES =
      Stream.of(
              "ar", "bg", "ca", "cs", "da", "de", "el", "en", "es", "et", "fa", "fi", "fr", "he",
              "hi", "hr", "hu", "id", "it", "ja", "ko", "lt", "lv", "nb", "nl", "no", "pl", "pt",
              "ro", "ru", "sk", "sl", "sr", "sv", "th", "tr", "uk", "vi", "zh")
          .map(Locale::forLanguageTag)
          .flatMap(
              language ->
                  Stream.of(
                      language.toLanguageTag(),
                      language.getDisplayLanguage(language),
                      language.getDisplayLanguage(Locale.ENGLISH)))
          .map(name -> name.toLowerCase(Locale.ROOT))
          .collect(Collectors.toUnmodifiableSet());

  private LanguageNames() {}

  static boolean contains(String text) {
    return text.length() <= MAX_LENGTH && NAMES.contains(text.toLowerCase(Locale.ROOT));
  }
}
