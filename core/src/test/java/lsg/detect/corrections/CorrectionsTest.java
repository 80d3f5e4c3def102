package lsg.detect.corrections;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import lsg.HtmlSite;
import lsg.Refusal;
import lsg.analysis.Analysis;
import lsg.detect.subsites.SectionPaths;
import lsg.graph.Checkpoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorrectionsTest {
  private static final String MENU =
      "<nav><ul><li>[home Home]</li><li>[shop Shop]<ul><li>[s1]</li><li>[s2]</li><li>[s3]</li></ul></li>"
          + "<li><span>%s</span><ul>%s<li>[team]</li><li>[jobs]</li><li>[press]</li><li>[history]</li></ul></li><li>[blog Blog]</li></ul></nav>";

  private static Analysis site(String label, String firstItem, int posts) {
    return new HtmlSite()
        .add("", "home", "shop", "s1", "s2", "s3", "team", "jobs", "press", "history", "values")
        .add(HtmlSite.list(HtmlSite.numbered("post", posts)), "blog")
        .add("", HtmlSite.numbered("post", posts))
        .wrap(MENU.formatted(label, firstItem), "")
        .analyse();
  }

  private CorrectedMap map = requireNonNull(site("About", "", 4).map());

  private void correct(Operation operation, String subject, String argument) {
    map =
        map.with(
            map.correctionsAnd(Correction.of(operation, subject, argument)), Checkpoint.NEVER_STOP);
  }

  private void importAgain(Analysis next) {
    map = requireNonNull(next.map()).with(map.corrections(), Checkpoint.NEVER_STOP);
  }

  private List<String> sections() {
    Map<String, String> paths = SectionPaths.ofSubsites(map.subsites());
    return map.subsites().stream()
        .skip(1)
        .map(each -> SectionPaths.belowTop(paths.get(each.id())) + " " + each.size())
        .toList();
  }

  @Test
  void aSectionWithoutAPageIsNamedByItsEntryItsNameOrItsId() {
    assertThat(sections()).containsExactly("Shop 4", "About 4", "Blog 5");
    correct(Operation.RENAME, "team", "Us");
    correct(Operation.RENAME, "us", "We");
    correct(Operation.RENAME, map.subsites().get(2).id(), "Company »");
    assertThat(sections()).containsExactly("Shop 4", "Company » 4", "Blog 5");
    assertThat(CorrectionFile.write(map.corrections()))
        .endsWith("rename \"[About]/team\" \"Company »\"\n");
  }

  @Test
  void aLabelIsFoundAgainByItsTextOrItsEntry() {
    correct(Operation.RENAME, "About", "Company");
    importAgain(site("Who we are", "", 4));
    assertThat(sections()).contains("Company 4");
    importAgain(site("About", "<li>[values]</li>", 4));
    assertThat(sections()).contains("Company 5");
  }

  @Test
  void newPagesFollowTheirParent() {
    correct(Operation.MOVE, "/blog", "About");
    correct(Operation.MOVE, "/team", "/shop");
    importAgain(site("About", "", 6));
    assertThat(sections()).containsExactly("Shop 5", "About 10", "About > Blog 7");
  }

  @Test
  void sectionsAreMergedSplitAndDissolved() {
    correct(Operation.MERGE, "About", "Shop");
    assertThat(sections()).containsExactly("Shop 8", "Blog 5");
    correct(Operation.SPLIT, "jobs", "Careers");
    correct(Operation.MOVE, "post1", "Shop > Careers");
    assertThat(sections()).containsExactly("Shop 9", "Shop > Careers 2", "Blog 4");
    correct(Operation.DISSOLVE, "shop", "");
    assertThat(sections()).containsExactly("Blog 4", "Careers 2");
  }

  @Test
  void aGroupUnderAHeadingMovesWholeAndTakesPagesIn() {
    String menu =
        "<nav><h3>Guides</h3>"
            + HtmlSite.list("a", "a1", "a2", "a3")
            + "<h3>Reference</h3>"
            + HtmlSite.list("b", "b1", "b2", "b3")
            + "</nav>";
    map =
        requireNonNull(
            new HtmlSite()
                .add("", "home", "a", "a1", "a2", "a3", "b", "b1", "b2", "b3")
                .wrap(menu, "")
                .analyse()
                .map());
    correct(Operation.MOVE, "/a", "Reference");
    assertThat(sections()).containsExactly("Guides 3", "Reference 5");
    correct(Operation.MOVE, "Guides", "/b1");
    assertThat(sections()).containsExactly("Reference 8", "Reference > Guides 3");
    assertThatThrownBy(() -> correct(Operation.MOVE, "Reference", "/a2"))
        .hasMessageContaining("cycle");
  }

  @Test
  void oneThatNoLongerAppliesIsKeptAndAppliesAgainLater() {
    correct(Operation.MOVE, "/post4", "/shop");
    importAgain(site("About", "", 3));
    assertThat(map.effects())
        .extracting(Effect::applies, Effect::detail)
        .containsExactly(tuple(false, "The site has no page or section '/post4'."));
    importAgain(site("About", "", 4));
    assertThat(sections()).contains("Shop 5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      MOVE     | shop  | s1    | 'Page s1 - Site' is under 'Shop', so that would make a cycle.
      MERGE    | shop  | Shop  | 'Shop' cannot go under itself
      DISSOLVE | home  | ``    | is the whole site
      RENAME   | s1    | X     | 's1' heads no section. It is in 'Shop', whose entry is /shop
      RENAME   | shop  | A > B | lone '>'
      RENAME   | shop  | ` `   | cannot be empty
      SPLIT    | shop  | ``    | 'Shop' is a section already.
      MOVE     | /shpo | blog  | Unknown page or section '/shpo'. The nearest known one is '/shop'.
      """)
  void whatDoesNotFitIsRefused(
      Operation operation, String subject, String argument, String message) {
    assertThatThrownBy(() -> correct(operation, subject, argument))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(message);
  }

  @Test
  void aFileMayBeWrittenByHand() {
    map =
        map.with(
            CorrectionFile.read(
                "\ufeff# Ours\r\n\r\n Rename\tshop  Our  shop \r\nmove “About” \"our shop\"\r\n"),
            Checkpoint.NEVER_STOP);
    assertThat(sections()).containsExactly("Our shop 8", "Our shop > About 4", "Blog 5");
    assertThatThrownBy(() -> CorrectionFile.read("\nmove /a"))
        .hasMessageStartingWith("Line 2 of the corrections: 'move' needs two");
    assertThatThrownBy(() -> CorrectionFile.read("rename /a \"B"))
        .hasMessageEndingWith("A quotation mark is not closed.");
  }
}
