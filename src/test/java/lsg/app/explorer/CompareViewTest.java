package lsg.app.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CompareViewTest extends BrowserCase {
  @Test
  void showsBothTreesAndTheChangesInEitherDirection() {
    lsg("import", EXAMPLE, "--site", "old").succeeded();
    lsg("import", EXAMPLE, "--site", "new", "--min-pages", 99).succeeded();
    explore("view=compare&site=new");
    assertThat(texts("h1")).containsExactly("From old to new");
    assertThat(texts(".trees .removed td:first-child a"))
        .containsExactlyInAnyOrder("The night sky", "Telescopes", "Visit");
    assertThat(texts("[aria-label=changes] tbody .severity"))
        .containsExactly("warning", "warning", "warning");
    press("Swap");
    press("Changed");
    assertThat(texts(".trees .added td:nth-child(2) a")).hasSize(3);
    assertThat(texts(".trees tbody tr")).hasSize(4);
  }
}
