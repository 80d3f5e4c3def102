package lsg.ingest.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import lsg.model.page.Annotations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnnotationsTest {
  private static Annotations read(String html) throws IOException {
    return PageReader.read(html.getBytes(UTF_8), false).annotations();
  }

  private static List<String> links(String html) throws IOException {
    return read(html).links().stream().map(link -> link.type() + " " + link.target()).toList();
  }

  @Test
  void relGivesTypesButForThePartsOfAPage() throws IOException {
    assertThat(
            links(
                """
        <link rel=NEXT href=b><link rel="alternate stylesheet" href=a.css><link rel="shortcut icon" href=i>
        <link rel=canonical href=c><link rel=alternate type=application/atom+xml href=f>
        <link rel=alternate type=application/json href=api><a rel="friend met noopener nofollow" href=d>D</a>
        <a rel=me href=mailto:a@b.test>Mail</a><a href=e>E</a><template><a rel=up href=t>T</a></template>
        """))
        .containsExactly("next b", "feed f", "friend d", "met d");
  }

  @Test
  void rdfaGivesTypes() throws IOException {
    assertThat(
            links(
                """
        <meta property=og:title content=T><a property=schema:author href=a>A</a><a rel=dc:isPartOf href=x resource=b>B</a>
        <span property=foaf:knows resource=c></span><span property=blank resource=_:n></span>
        """))
        .containsExactly("author a", "dc:isPartOf b", "foaf:knows c");
  }

  @Test
  void jsonLdGivesTypesAndABrokenScriptSpoilsNothing() throws IOException {
    assertThat(
            links(
                """
        <script type=application/ld+json>{"broken": </script><script type=application/ld+json></script>
        <script type=application/ld+json>%s</script>
        <script type=application/ld+json>{"@context": "https://schema.org", "@graph": [{"url": "http://a.test/self",
          "name": "N", "image": "http://a.test/i.png", "isPartOf": {"@id": "http://a.test/#site"}, "citation": {"@id": "http://b.test/"},
          "author": {"url": "http://a.test/me", "sameAs": ["http://c.test/", "http://d.test/{q}"]}}]}</script>
        """
                    .formatted("[".repeat(5000))))
        .containsExactly(
            "citation http://b.test/", "author http://a.test/me", "sameAs http://c.test/");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "<article><time>1 May</time></article> | true",
        "<meta property=article:published_time content=2020> | true",
        "<h2 class=date-header>1 May</h2> | true",
        "<time class='published updated'>1 May</time> | true",
        "<main><aside><time>1 May</time></aside></main> | false",
        "<footer><time>2020</time></footer> | false",
        "<article><p class=last-updated><b><time>1 May</time></b></article> | false",
        "<article><time itemprop=dateModified>1 May</time></article> | false"
      })
  void onlyADateOfPublicationDatesAPage(String html, boolean dated) throws IOException {
    assertThat(read(html).dated()).isEqualTo(dated);
  }
}
