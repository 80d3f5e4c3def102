package lsg.ingest.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.stream.Collectors;
import lsg.model.page.Anchor;
import lsg.model.page.Outline;
import lsg.model.page.PageCodec;
import lsg.model.site.BlockRule;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlockRuleTest {
  /** Each block as its path and targets. {@code [x]} stands for a link to {@code x}. */
  private static String blocks(BlockRule rule, String body) throws IOException {
    Document page =
        PageReader.read(body.replaceAll("\\[(\\w+)]", "<a href=$1>$1</a>").getBytes(UTF_8), false);
    Outline outline = PageCodec.decode(page.outline());
    int[] targets = outline.anchors().stream().mapToInt(Anchor::target).toArray();
    return rule.spans(outline, targets).stream()
        .map(
            span ->
                outline
                        .path(outline.commonBox(span.from(), span.to() - 1))
                        .substring("html/".length())
                    + ":"
                    + Arrays.stream(targets, span.from(), span.to())
                        .mapToObj(page.hrefs()::get)
                        .collect(Collectors.joining()))
        .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      textBlock =
          """
          <p>[a] | [b] · [c]</p>                                             = body/p:abc
          <p>[a] and [b], [c] 2 [d]</p>                                      = body/p:bc
          <p>[a] 和 [b]</p>                                                  = ''
          <p><b>[a] [b]</b> <font><i>[c]</i></font></p>                      = body/p:abc
          <p>[a]<script>var x</script>[b]</p>                                = body/p:ab
          <div>[a][b]</div><div>[c][d]</div>                                 = body/div:ab body/div:cd
          <header><ul><li>[a]<li>[b]</ul></header><ul><li>[c]<li>[d]</ul>    = body/header/ul:ab body/ul:cd
          <ul><li>[a]<ul><li>[b]<li>[c]</ul><li>[d]</ul>                     = body/ul:abcd
          <ul><li>[a]<div><ul><li>[b]<li>[c]</ul></div><li>[d]</ul>          = body/ul:abcd
          <header>[z]<nav>[a][b]</nav></header>                              = body/header/nav:ab
          <table><tr><td>[a]<tr><td>[b]<tr><td>[c]</table>                   = body/table/tbody:abc
          <div><p>[a][a]</p><p>[b][b]</p></div>                              = body/div:aabb
          """)
  void bothRules(String body, String expected) throws IOException {
    assertThat(blocks(BlockRule.STRICT, body)).isEqualTo(expected);
    assertThat(blocks(BlockRule.LAYOUT, body)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          <nav><h3>One</h3><ul><li>[a]<li>[b]</ul><h3>Two</h3><ul><li>[c]</ul></nav>      ; body/nav:abc
          <ul><li>[a]<li><b>You are here</b><li>[b]</ul>                                  ; body/ul:ab
          <main><div>[a]<h2>[a]</h2>Teaser.</div><div>[b]<h2>[b]</h2>More.</div></main>   ; body/main:aabb
          <table><tr><td>[a]<td>What it is<tr><td>[b]<td>And this</table>                 ; body/table/tbody:ab
          <div><div id=header>[a][b]</div><div id=sidebar>[c][d]</div></div>              ; body/div/div:ab body/div/div:cd
          <main><ul><li>[a]<li>[b]</ul><p>Prose.</p><ul><li>[c]<li>[d]</ul></main>        ; body/main/ul:ab body/main/ul:cd
          <dl><dd><p>[a] and then a good many more words, up to the next one: [b]</dl>    ; ''
          <nav>[a]<iframe src=f></iframe>[b][c]</nav>                                     ; body/nav:bc
          """)
  void layoutRule(String body, String expected) throws IOException {
    assertThat(blocks(BlockRule.LAYOUT, body)).isEqualTo(expected);
  }
}
