package lsg.detect.roles;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Knows the names and codes of languages, as a language switch shows them. */
final class LanguageNames {
  private static final int MAX_LENGTH = 20;

  /** Each code stands with the language's name for itself, which Java is slow to look up. */
  private static final Set<String> NAMES =
      Stream.of(
              "ar:العربية",
              "bg:български",
              "ca:català",
              "cs:čeština",
              "da:dansk",
              "de:deutsch",
              "el:ελληνικά",
              "en:english",
              "es:español",
              "et:eesti",
              "fa:فارسی",
              "fi:suomi",
              "fr:français",
              "he:עברית",
              "hi:हिन्दी",
              "hr:hrvatski",
              "hu:magyar",
              "id:indonesia",
              "it:italiano",
              "ja:日本語",
              "ko:한국어",
              "lt:lietuvių",
              "lv:latviešu",
              "nb:norsk bokmål",
              "nl:nederlands",
              "no:norsk",
              "pl:polski",
              "pt:português",
              "ro:română",
              "ru:русский",
              "sk:slovenčina",
              "sl:slovenščina",
              "sr:српски",
              "sv:svenska",
              "th:ไทย",
              "tr:türkçe",
              "uk:українська",
              "vi:tiếng việt",
              "zh:中文")
          .map(language -> language.split(":"))
          .flatMap(
              language ->
                  Stream.of(
                      language[0],
                      language[1],
                      Locale.forLanguageTag(language[0]).getDisplayLanguage(Locale.ENGLISH)))
          .map(name -> name.toLowerCase(Locale.ROOT))
          .collect(Collectors.toUnmodifiableSet());

  private LanguageNames() {}

  static boolean contains(String text) {
    return text.length() <= MAX_LENGTH && NAMES.contains(text.toLowerCase(Locale.ROOT));
  }
}
