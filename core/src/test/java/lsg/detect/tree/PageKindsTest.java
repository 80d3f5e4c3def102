package lsg.detect.tree;

import static lsg.HtmlSite.list;
import static lsg.HtmlSite.numbered;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import lsg.HtmlSite;
import lsg.analysis.Analysis;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PageKindsTest extends SectionsCase {
  private static final String[] POSTS = numbered("post", 18);
  private static final String MENU =
      "<nav>" + list("home", "blog", "about", "contact", "login") + "</nav>";

  private final HtmlSite site =
      new HtmlSite()
          .add("Text", "home", "about", "contact", "login")
          .add("<p>" + "The words of a post. ".repeat(20) + "</p>", POSTS)
          .add(cards(numbered("about", 4)), "about")
          .add("Text", numbered("about", 4));

  private List<PageKind> kinds(String... names) {
    Analysis analysis = site.analyse();
    return Stream.of(names)
        .map(name -> analysis.siteTree().kinds().get(analysis.site().urls().page(name)))
        .toList();
  }

  private void blogInPages(String pager, String... pages) {
    for (int at = 0; at < pages.length; at++) {
      site.add(cards(Arrays.copyOfRange(POSTS, 6 * at, 6 * at + 6)), pages[at]);
      site.add(pager.formatted(pages[Math.min(at + 1, 2)], Math.min(at + 2, 3)), pages[at]);
    }
    site.title("Blog - Site", pages);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<div>[%s %d]</div>",
        "<div class=pagination>[%s Older posts]</div>",
        "<div>[%s Weiter]</div>"
      })
  void laterPagesOfAListHeadNothingWhateverLeadsToThem(String pager) {
    blogInPages(pager, "blog", "blog/page/2", "blog/page/3");
    site.wrap(MENU, "");
    assertThat(kinds("home", "blog", "blog/page/2", "blog/page/3", "post18", "login"))
        .containsExactly(
            PageKind.HOME,
            PageKind.HUB,
            PageKind.LATER_PAGE,
            PageKind.LATER_PAGE,
            PageKind.ITEM,
            PageKind.UTILITY);
    assertThat(tree(site)).containsExactly("blog 21 list", "about 5 list");
  }

  @Test
  void aTagIsKnownByItsAddressWhereNoClassNamesIt() {
    site.add(cards(POSTS), "blog")
        .add(cards(numbered("post", 9)), "tag/red")
        .add("<div>[tag/red Red]</div>", numbered("post", 9))
        .wrap(MENU, "");
    assertThat(kinds("tag/red")).containsExactly(PageKind.ARCHIVE);
    assertThat(names(site)).containsExactly("To blog", "To about");
  }

  @Test
  void aPostWhosePicturesHavePagesIsStillAnItem() {
    String[] pictures = numbered("post1/picture", 7);
    site.add(cards(POSTS), "blog")
        .add(list(pictures), "post1")
        .add("<div class=breadcrumb>[home] » [post1]</div>", pictures)
        .wrap(MENU, "");
    assertThat(kinds("post1")).containsExactly(PageKind.ITEM);
    assertThat(tree(site)).containsExactly("blog 26 list", "about 5 list");
  }

  @Test
  void theHomePageUnderAnotherAddressIsNoSection() {
    site.add(cards(POSTS), "blog")
        .add("Text", "start")
        .title("Site", "home", "start")
        .add("<div class=breadcrumb>[start Home]</div>", numbered("offer", 6))
        .add(list(numbered("offer", 6)), "home", "start")
        .wrap(MENU, "");
    assertThat(names(site)).containsExactly("To blog", "To about");
  }
}
