package lsg.app.export;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.validation.SchemaFactory;
import lsg.app.output.Rows;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.NodeList;

class SitemapWriterTest {
  private static final String SITEMAPS = "http://www.sitemaps.org/schemas/sitemap/0.9";

  @TempDir Path folder;

  private int write(SitemapWriter writer, String... paths) throws IOException {
    var rows =
        Arrays.stream(paths)
            .map(
                path ->
                    Arrays.<Object>asList(
                        "https://s.test/" + path, "id", "<é>", "https://s.test/["))
            .iterator();
    try (var drafts = new AtomicFiles()) {
      int tooLong =
          writer.write(
              new Rows(List.of("url", "id", "name", "entry"), rows),
              "https://s.test/",
              folder.resolve("map.xml"),
              drafts);
      drafts.publish();
      return tooLong;
    }
  }

  private NodeList elements(String file, String namespace, String name) throws Exception {
    return DocumentBuilderFactory.newDefaultNSInstance()
        .newDocumentBuilder()
        .parse(folder.resolve(file).toFile())
        .getElementsByTagNameNS(namespace, name);
  }

  private List<String> locations(String file) throws Exception {
    NodeList found = elements(file, SITEMAPS, "loc");
    return IntStream.range(0, found.getLength())
        .mapToObj(at -> found.item(at).getTextContent().replace("https://s.test/", ""))
        .toList();
  }

  @Test
  void aSmallSiteIsOneFileWhoseExtensionFitsItsSchema() throws Exception {
    assertThat(write(SitemapWriter.PROTOCOL, "a?b&c", "x".repeat(2048))).isOne();
    assertThat(folder.toFile().list()).containsExactly("map.xml");
    assertThat(locations("map.xml")).containsExactly("a?b&c");
    SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI)
        .newSchema(new File("../docs/sitemap.xsd"))
        .newValidator()
        .validate(
            new DOMSource(
                requireNonNull(elements("map.xml", "urn:lsg:sitemap:1", "subsite").item(0))));
  }

  @Test
  void urlsAreEscapedAsRfc3986AsksBeforeTheyAreMeasured() throws Exception {
    assertThat(write(SitemapWriter.PROTOCOL, "a[1]?b=c|d[]{^}&e=100%&f=%20", "?" + "|".repeat(700)))
        .isOne();
    assertThat(locations("map.xml"))
        .containsExactly("a%5B1%5D?b=c%7Cd%5B%5D%7B%5E%7D&e=100%25&f=%20");
    assertThat(Files.readString(folder.resolve("map.xml")))
        .contains("entry=\"https://s.test/%5B\"");
  }

  @Test
  void partsReplaceOnlyEarlierParts() throws IOException {
    var writer = new SitemapWriter(1, 10_000);
    write(writer, "a", "b");
    write(writer, "a", "c");
    Path other = Files.writeString(folder.resolve("map-3.xml"), "<urlset/>");
    assertThatThrownBy(() -> write(writer, "a", "b", "c")).hasMessageContaining("map-3.xml");
    assertThat(other).hasContent("<urlset/>");
    assertThat(Files.readString(folder.resolve("map-2.xml"))).contains("https://s.test/c");
  }

  @Test
  void itSplitsAtTheNumberOfUrls() throws Exception {
    write(new SitemapWriter(2, 10_000), "a", "b", "c", "d");
    assertThat(elements("map.xml", SITEMAPS, "sitemapindex").getLength()).isOne();
    assertThat(locations("map.xml")).containsExactly("map-1.xml", "map-2.xml");
    assertThat(List.of(locations("map-1.xml"), locations("map-2.xml")))
        .containsExactly(List.of("a", "b"), List.of("c", "d"));
  }

  @Test
  void itSplitsAtTheNumberOfBytes() throws Exception {
    write(new SitemapWriter(100, 410), "a", "b", "c");
    assertThat(Files.size(folder.resolve("map-1.xml"))).isBetween(300L, 410L);
    assertThat(List.of(locations("map-1.xml"), locations("map-2.xml")))
        .containsExactly(List.of("a", "b"), List.of("c"));
  }
}
