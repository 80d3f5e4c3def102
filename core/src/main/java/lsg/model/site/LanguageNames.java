package lsg.model.site;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Knows the names and codes of languages, as a language switch shows them. */
public final class LanguageNames {
  private static final int MAX_LENGTH = 20;

  /** Each code stands with the language's name for itself, which Java is slow to look up. */
  private static final Map<String, String> OWN_NAMES =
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
          .collect(Collectors.toMap(language -> language[0], language -> language[1]));

  private static final Map<String, String> CODES = new HashMap<>();

  static {
    OWN_NAMES.forEach(
        (code, name) ->
            Stream.of(code, name, Locale.forLanguageTag(code).getDisplayLanguage(Locale.ENGLISH))
                .forEach(word -> CODES.put(word.toLowerCase(Locale.ROOT), code)));
  }

  private LanguageNames() {}

  public static boolean contains(String text) {
    return !codeOf(text).isEmpty();
  }

  /** The code of the language that a text names, or the empty string. */
  public static String codeOf(String text) {
    return text.length() > MAX_LENGTH ? "" : CODES.getOrDefault(text.toLowerCase(Locale.ROOT), "");
  }

  /** What the speakers of a language call it. */
  public static String ownName(String tag) {
    Locale locale = Locale.forLanguageTag(tag);
    String name =
        Objects.requireNonNullElseGet(OWN_NAMES.get(tag), () -> locale.getDisplayName(locale));
    return name.isEmpty() ? tag : Character.toTitleCase(name.charAt(0)) + name.substring(1);
  }
}
