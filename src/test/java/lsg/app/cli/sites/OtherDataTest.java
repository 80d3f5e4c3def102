package lsg.app.cli.sites;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import lsg.app.cli.CommandTest;
import org.junit.jupiter.api.Test;

/** What a user adds to the database beside lsg's nodes. */
class OtherDataTest extends CommandTest {
  @Test
  void aRelationshipToAPageLastsAsLongAsThePage() throws IOException {
    lsg("import", folder("site").page("index.html", "a.html").page("a.html")).succeeded();
    query("MATCH (p:Lsg:Page {depth: 1}) CREATE (n:Note)-[:ABOUT]->(p), (p)-[:TAGGED]->(n)");

    lsg("import", folder("site").page("a.html", "b.html").page("b.html")).succeeded();
    assertThat(query("MATCH (:Note)-[r]-() RETURN type(r)"))
        .containsExactlyInAnyOrder("ABOUT", "TAGGED");

    lsg("drop", "site").succeeded();
    assertThat(query("MATCH (n) RETURN labels(n)[0]")).containsExactly("Note");
  }

  @Test
  void aConstraintThatRefusesAnImportIsNamedAsTheCause() {
    query("CREATE CONSTRAINT theirs FOR (p:Page) REQUIRE p.url IS UNIQUE");
    try {
      query("CREATE (:Page {url: 'http://example-site.invalid/about.html'})");
      lsg("import", EXAMPLE)
          .failed(1, "refuses a second node with \"http://example-site.invalid/about.html\"");
    } finally {
      query("DROP CONSTRAINT theirs");
    }
  }
}
