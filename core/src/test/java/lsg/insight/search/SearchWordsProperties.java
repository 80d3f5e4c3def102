package lsg.insight.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SearchWordsProperties {
  @Property(seed = "1", tries = 300)
  void aQueryHasTheWordsThatRegularExpressionsFind(
      @ForAll @net.jqwik.api.constraints.StringLength(max = 12) String any,
      @ForAll boolean accented) {
    String text = any + (accented ? " Ça, c'est Việt-Nam ½ 한글 𝒜" : "java.util.List<T>");
    String bare =
        java.text.Normalizer.normalize(text, java.text.Normalizer.Form.NFKD)
            .replaceAll("[\\u0300-\\u036f]", "");
    String words =
        Pattern.compile("[\\p{L}\\p{N}\\p{M}]+")
            .matcher(
                java.text.Normalizer.normalize(bare, java.text.Normalizer.Form.NFC)
                    .toLowerCase(Locale.ROOT))
            .results()
            .map(word -> " +\"" + word.group() + "\"")
            .distinct()
            .collect(Collectors.joining());

    assertThat(SearchWords.query("site", text).orElseThrow().replaceFirst("\\S+", ""))
        .isEqualTo(words);
  }
}
