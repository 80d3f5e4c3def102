package lsg.app.cli.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import lsg.SiteFolder;
import lsg.app.cli.CommandTest;
import lsg.app.cli.Packaged;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.SAXException;

class ExportCommandTest extends CommandTest {
  private static final String TITLE = "=<b> & \"é\"";

  @BeforeEach
  void importSite() {
    String menu = SiteFolder.html("Page", "a.html", "b.html", "c.html", "d.html");
    SiteFolder site =
        folder("site")
            .file(
                "index.html",
                SiteFolder.html(
                    "=&lt;b> &amp; \"é\"\uFFFE", "a.html", "e.html", "https://other.test/"))
            .page("e.html")
            .page("f.html");
    Stream.of("a", "b", "c", "d").forEach(name -> site.file(name + ".html", menu));
    lsg("import", site, "--base-url", "https://s.test/").succeeded();
  }

  private Path export(String kind, String name) {
    lsg("export", kind, "-o", temporary.resolve(name)).succeeded();
    return temporary.resolve(name);
  }

  private static String python(String module, String program, Path file) throws IOException {
    assumeTrue(
        Files.exists(Path.of("/usr/lib/python3/dist-packages", module)), "needs python3-" + module);
    return Packaged.outcome(
            new ProcessBuilder(
                    "/usr/bin/python3",
                    "-X",
                    "utf8",
                    "-c",
                    "import sys, " + module + "; " + program,
                    file.toString())
                .start())
        .succeeded()
        .out()
        .strip();
  }

  @ParameterizedTest
  @CsvSource({"pages, 7 14 14", "blocks, 2 2 15", "subsites, 2 1 1"})
  void otherToolsReadTheRightNodesEdgesAndWeights(String kind, String expected) throws IOException {
    assertThat(
            python(
                "igraph",
                "g = igraph.Graph.Read_GraphML(sys.argv[1]); print(g.vcount(), g.ecount(), int(sum(e.attributes().get('weight', 1) for e in g.es)))",
                export(kind, "g.graphml")))
        .isEqualTo(expected);
    assertThat(
            python(
                "networkx",
                "g = networkx.read_gexf(sys.argv[1]); print(len(g), g.size(), int(g.size('weight')))",
                export(kind, "g.GEXF")))
        .isEqualTo(expected);
    JsonNode json = new ObjectMapper().readTree(export(kind, "g.json").toFile());
    assertThat(expected)
        .startsWith(json.get("nodes").size() + " " + json.get("edges").size() + " ");
    long edges = Files.readAllLines(export(kind, "g.csv")).size() - 1L;
    assertThat(expected)
        .startsWith(
            (Files.readAllLines(temporary.resolve("g-nodes.csv")).size() - 1) + " " + edges + " ");
  }

  @ParameterizedTest
  @CsvSource({"pages", "blocks", "subsites"})
  void graphMlFitsItsSchema(String kind) throws IOException, SAXException {
    SchemaFactory.newDefaultInstance()
        .newSchema(getClass().getResource("/graphml.xsd"))
        .newValidator()
        .validate(new StreamSource(export(kind, "g.graphml").toFile()));
  }

  @Test
  void aPageInGraphMlHasItsUrl() throws IOException {
    assertThat(
            python(
                "networkx",
                "g = networkx.read_graphml(sys.argv[1]); url = dict(g.nodes(data='url')); print(sorted(url[b] for a, b in g.edges if url[a].endswith('index.html')))",
                export("pages", "g.graphml")))
        .isEqualTo("['https://s.test/a.html', 'https://s.test/e.html']");
  }

  @Test
  void csvFilesAreMarkedForExcelAndReplaceOnlyAnExportsNodes() throws IOException {
    Path nodes = temporary.resolve("g-nodes.csv");
    Stream.of("blocks", "subsites", "pages").forEach(kind -> export(kind, "g.csv"));
    assertThat(temporary.resolve("g.csv")).content(UTF_8).startsWith("\ufeffsource,target");
    assertThat(nodes).content(UTF_8).startsWith("\ufeffid,label").contains("é");
    Files.writeString(nodes, "id,label,mine\n");
    lsg("export", "pages", "-o", temporary.resolve("g.csv")).failed(1, "holds something else");
    assertThat(nodes).hasContent("id,label,mine");
  }

  @Test
  void titlesStayTextAndNumbersStayNumbers() throws IOException {
    assertThat(
            python(
                "networkx",
                "n = networkx.read_gexf(sys.argv[1]).nodes['https://s.test/index.html']; print(n['label'], n['depth'] + 1)",
                export("pages", "g.gexf")))
        .isEqualTo(TITLE + " 1");
    export("pages", "g.csv");
    assertThat(temporary.resolve("g-nodes.csv")).content(UTF_8).contains(",\"'=<b>");
  }

  @Test
  void theSitemapNamesEachPagesSubsite() throws IOException {
    assertThat(export("sitemap", "sitemap.xml"))
        .content(UTF_8)
        .containsPattern(
            "<url><loc>https://s.test/c.html</loc><lsg:subsite id=\"nested-\\w+\" name=\"[^\"]+\" entry=\"https://s.test/a.html\"/></url>");
  }

  @Test
  void aFailedExportLeavesTheOldFileAndNoOther() throws IOException {
    Path old =
        Files.writeString(Files.createDirectory(temporary.resolve("out")).resolve("g.csv"), "old");
    lsg("export", "pages", "-o", old, "--site", "none").failed(1, "Unknown site");
    lsg("export", "pages", "-o", old, "--format", "dot").failed(2, "Unknown format 'dot'");
    lsg("export", "pages", "-o", temporary.resolve("missing/g.csv"))
        .failed(1, "a folder that exists");
    assertThat(old).hasContent("old");
    assertThat(old.getParent().toFile().list()).containsExactly("g.csv");
  }
}
