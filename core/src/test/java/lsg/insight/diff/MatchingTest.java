package lsg.insight.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.ParsedHtml;
import lsg.analysis.AnalysedSite;
import lsg.analysis.Comparisons;
import lsg.analysis.Settings;
import lsg.graph.Checkpoint;
import lsg.model.page.PageContent;
import lsg.model.page.PageFacts;
import lsg.model.page.ResourceKind;
import lsg.model.site.BlockRule;
import lsg.model.site.Fetched;
import lsg.model.site.SiteInput;
import lsg.model.site.Urls;
import org.junit.jupiter.api.Test;

class MatchingTest {
  private static final String OLD = "https://old.test/";
  private static final String NEW = "https://new.test/v2/";

  /** A site of pages that are given one by one. Its home page links to them all. */
  private static final class Draft {
    private final String base;
    private final SiteInput.Builder input = new SiteInput.Builder();
    private final Map<String, Supplier<PageContent>> pages = new TreeMap<>();
    private boolean withFacts = true;

    Draft(String base) {
      this.base = base;
    }

    Draft page(String path, String title, String body) {
      input.addPage(base + path);
      pages.put(
          base + path,
          () ->
              ParsedHtml.read(
                  title + " - Site",
                  "<div>" + text(base.hashCode()) + "</div><p>" + body + "</p>",
                  href -> base + href));
      return this;
    }

    Draft redirect(String from, String to) {
      input.addResource(base + from, new Fetched.Resource(ResourceKind.REDIRECT, 301, false));
      input.addRedirect(base + from, base + to);
      return this;
    }

    Draft inFormat1() {
      withFacts = false;
      return this;
    }

    ComparedSite site() {
      page(
          "home",
          "Home",
          pages.keySet().stream()
              .map(url -> link(Urls.relative(url, base)))
              .collect(Collectors.joining()));
      SiteInput read =
          input.build(
              base,
              false,
              url ->
                  () -> {
                    PageContent page = pages.get(url).get();
                    return withFacts
                        ? page
                        : new PageContent(
                            page.title(),
                            page.targets(),
                            page.outline(),
                            page.annotations(),
                            PageFacts.NONE);
                  });
      return Comparisons.of(
          AnalysedSite.of(
                  "site", read, new Settings(Map.of(), BlockRule.LAYOUT, "home"), Runnable::run)
              .analysis());
    }
  }

  private static String text(int seed) {
    return new Random(seed)
        .ints(80, 0, 100_000)
        .mapToObj(word -> "w" + word)
        .collect(Collectors.joining(" "));
  }

  private static String link(String path) {
    return "<a href='" + path + "'>link</a>";
  }

  private static Map<String, Migration.Move> moves(Draft before, Draft after) {
    return Migration.of(new Matching(before.site(), after.site(), Checkpoint.NEVER_STOP)).stream()
        .collect(Collectors.toMap(move -> Urls.relative(move.from(), OLD), move -> move));
  }

  private static String brief(Migration.Move move) {
    return move.match()
        + (move.to() == null ? "" : " " + Urls.relative(move.to(), NEW))
        + (move.redirect() ? ", redirected" : "");
  }

  @Test
  void aPageIsFoundByItsTextOrItsTitleInAnotherTemplate() {
    var moves =
        moves(
            new Draft(OLD)
                .page("a", "Apples", text(1))
                .page("b", "Pears", text(2))
                .page("c", "Plums", text(3)),
            new Draft(NEW)
                .page("x", "Fruit", text(1))
                .page("y", "Pears", text(4))
                .page("z", "Nuts", text(5)));
    assertThat(Stream.of("home", "a", "b", "c").map(moves::get).map(MatchingTest::brief))
        .containsExactly("same home", "moved x", "moved y", "gone");
    assertThat(moves.get("a").why()).contains("text").doesNotContain("title");
    assertThat(moves.get("b").why()).contains("title").doesNotContain("text");
    assertThat(moves.get("c").why()).endsWith("only the home page is left above it");
  }

  @Test
  void aPageWithNeitherIsFoundByItsNeighbours() {
    var before = new Draft(OLD);
    var after = new Draft(NEW);
    for (int at = 0; at < 6; at++) {
      before
          .page("post" + at, "Post", text(at) + link("tag" + at))
          .page("tag" + at, "Tag", link("post" + at));
      after
          .page("p" + at, "Post", text(at) + link("t" + at))
          .page("t" + at, "Topic", link("p" + at));
    }
    var moves = moves(before, after);
    assertThat(IntStream.range(0, 6))
        .allSatisfy(at -> assertThat(brief(moves.get("tag" + at))).isEqualTo("moved t" + at));
  }

  @Test
  void aChoiceBetweenTwinsIsNotGuessed() {
    var move =
        moves(
                new Draft(OLD).page("a", "Apples", text(1)),
                new Draft(NEW).page("x", "Apples", text(1)).page("y", "Apples", text(1)))
            .get("a");
    assertThat(brief(move)).isEqualTo("gone");
    assertThat(move.confidence()).isEqualTo(0.5);
    assertThat(move.why()).matches("it is like [xy], but not more than other pages are.*");
  }

  @Test
  void aRedirectIsBelievedUnlessItLeadsHomeOrThePageIsPlainlyElsewhere() {
    var moves =
        moves(
            new Draft(OLD)
                .page("a", "Apples", text(1))
                .page("b", "Pears", text(2))
                .page("c", "Plums", text(3))
                .page("d", "Dates", text(4))
                .page("e", "Figs", text(5)),
            new Draft(NEW)
                .page("x", "Fruit", text(6))
                .page("y", "Plums", text(3))
                .page("e", "Figs", text(5))
                .redirect("a", "x")
                .redirect("b", "home")
                .redirect("c", "e")
                .redirect("d", "e"));
    assertThat(Stream.of("a", "b", "c", "d").map(moves::get).map(MatchingTest::brief))
        .containsExactly("moved x, redirected", "gone", "moved y", "moved e, redirected");
    assertThat(moves.get("b").why()).endsWith("its URL now leads to the home page");
    assertThat(moves.get("c").why()).endsWith("its URL now leads to another page, e");
  }

  @Test
  void aUrlThatNowHoldsAnotherPageIsNoMatch() {
    var moves =
        moves(
            new Draft(OLD)
                .page("n1", "Apples", text(1))
                .page("n2", "Pears", text(2))
                .page("about/index.html", "About", text(3)),
            new Draft(NEW)
                .page("n1", "Nuts", text(4))
                .page("n2", "Apples", text(1))
                .page("n3", "Pears", text(2))
                .page("about/", "Us", text(5)));
    assertThat(Stream.of("n1", "n2", "about/index.html").map(moves::get).map(MatchingTest::brief))
        .containsExactly("moved n2", "moved n3", "same about/");
  }

  @Test
  void aPageInFormat1IsMatchedWithoutTextAndSaysSo() {
    var move =
        moves(
                new Draft(OLD).page("a", "Apples", text(1)).inFormat1(),
                new Draft(NEW).page("x", "Apples", text(1)))
            .get("a");
    assertThat(brief(move)).isEqualTo("moved x");
    assertThat(move.why()).endsWith("no text to compare, as an earlier version stored none");
  }

  @Test
  void aChoiceAmongManyTwinsIsNotGuessed() {
    var before = new Draft(OLD);
    var after = new Draft(NEW);
    for (int at = 0; at < 60; at++) {
      before.page("a" + at, "Not found", text(1));
      after.page("x" + at, "Not found", text(1));
    }
    for (int at = 0; at < 140; at++) {
      before.page("b" + at, "Page " + at, text(10 + at));
      after.page("y" + at, "Page " + at, text(10 + at));
    }
    assertThat(moves(before, after).values())
        .filteredOn(move -> move.match().equals("moved"))
        .hasSize(140)
        .allMatch(move -> move.to().equals(move.from().replace(OLD + "b", NEW + "y")));
  }
}
