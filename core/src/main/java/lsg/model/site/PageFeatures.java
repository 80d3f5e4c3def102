package lsg.model.site;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;
import lsg.model.page.BodyFacts;
import lsg.model.page.HeadFacts;
import lsg.model.page.PageContent;
import lsg.model.page.Sketch;

/**
 * What the analysis keeps of a page besides its links. What the page does not say is empty.
 *
 * @param letters the letters and digits outside its links
 * @param marks what its metadata says of it
 * @param trail the pages of the breadcrumb that its metadata states, from the top
 * @param translations the other pages that it names as itself in another language
 * @param canonical the page that it names as its canonical one, or {@link Urls#UNKNOWN}
 */
public record PageFeatures(
    String heading,
    String language,
    int letters,
    Set<Mark> marks,
    Sketch template,
    int[] trail,
    int[] translations,
    int canonical) {
  /** Types of schema.org and Open Graph. Many sites call every page an article, so that is none. */
  private static final Set<String> ITEM_TYPES =
      Set.of(
          "product",
          "productgroup",
          "blogposting",
          "newsarticle",
          "recipe",
          "jobposting",
          "profilepage",
          "og:product",
          "og:product.item",
          "og:profile");

  /** What a page's metadata says of it. */
  public enum Mark {
    /** Its content carries a date of publication. A list of posts does too. */
    DATED,
    /** It is one product, post or person. */
    ITEM,
    NOT_INDEXABLE,
    PASSWORD_FORM
  }

  static PageFeatures of(int id, PageContent page, Urls urls) {
    HeadFacts head = page.facts().head();
    BodyFacts body = page.facts().body();
    Set<Mark> marks = EnumSet.noneOf(Mark.class);
    if (page.annotations().dated()) {
      marks.add(Mark.DATED);
    }
    if (body.types().stream().anyMatch(ITEM_TYPES::contains)) {
      marks.add(Mark.ITEM);
    }
    if (body.types().contains(BodyFacts.PASSWORD_FORM)) {
      marks.add(Mark.PASSWORD_FORM);
    }
    if (!head.isIndexable()) {
      marks.add(Mark.NOT_INDEXABLE);
    }
    return new PageFeatures(
        body.heading(),
        head.language(),
        page.outline().boxes().isEmpty() ? 0 : page.outline().boxes().get(0).letters(),
        marks.isEmpty() ? Set.of() : marks,
        body.template(),
        others(body.trail().stream(), id, urls),
        others(head.translations().stream().map(HeadFacts.Translation::target), id, urls),
        urls.pageBehind(head.canonical()));
  }

  private static int[] others(Stream<String> targets, int id, Urls urls) {
    int[] pages =
        targets
            .mapToInt(urls::pageBehind)
            .filter(page -> page != Urls.UNKNOWN && page != id)
            .toArray();
    return pages.length == 0 ? IntArrays.EMPTY_ARRAY : pages;
  }

  public boolean has(Mark mark) {
    return marks.contains(mark);
  }
}
