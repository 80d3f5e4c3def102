package lsg.insight.blogs;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import lsg.model.page.Anchor;
import lsg.model.page.Annotations;
import lsg.model.page.Outline;
import lsg.model.page.PageContent;
import lsg.model.site.BlockRule;
import lsg.model.site.DatedUrl;
import lsg.model.site.Hint;
import lsg.model.site.HintReader;

/**
 * The signs that one page shows by itself.
 *
 * @param signs empty unless one of them is a date, as nothing else makes a blog
 * @param listed the first few pages of its own site that its content lists
 */
public record PageSigns(Set<Sign> signs, List<String> listed) {
  /** How many links make a list. */
  static final int SEVERAL = 3;

  private static final int MAX_LISTED = 50;
  private static final int MIN_BLOGROLL = 5;

  /** A text this short is a page number or an arrow. */
  private static final int MAX_PAGER_TEXT = 3;

  /** {@code own} says which of the page's targets, by index, are on its site. */
  public static PageSigns of(String url, PageContent page, IntPredicate own, HintReader hints) {
    return of(url, page, own, at -> DatedUrl.of(page.targets().get(at)), hints.of(page.outline()));
  }

  /** For a caller that knows the hints, and how each target is dated. */
  public static PageSigns of(
      String url,
      PageContent page,
      IntPredicate own,
      IntFunction<DatedUrl> dateOf,
      HintReader.OfPage hints) {
    Annotations annotations = page.annotations();
    Outline outline = page.outline();

    List<String> targets = page.targets();
    DatedUrl[] dates = new DatedUrl[targets.size()];
    Arrays.setAll(dates, at -> own.test(at) ? dateOf.apply(at) : DatedUrl.NO);
    Set<String> listed = new LinkedHashSet<>();
    Set<String> entries = new HashSet<>();
    Set<String> archives = new HashSet<>();
    for (int link = 0; link < outline.anchors().size(); link++) {
      int at = outline.anchors().get(link).target();
      String target = targets.get(at);
      boolean wanted = listed.size() < MAX_LISTED;
      if (dates[at] == DatedUrl.ARCHIVE) {
        archives.add(target);
      } else if ((wanted || dates[at] == DatedUrl.ENTRY)
          && own.test(at)
          && !target.equals(url)
          && outline.anchors().get(link).text().length() > MAX_PAGER_TEXT
          && isListedInContent(hints, link)) {
        if (wanted) {
          listed.add(target);
        }
        if (dates[at] == DatedUrl.ENTRY) {
          entries.add(target);
        }
      }
    }
    Set<Sign> signs = EnumSet.noneOf(Sign.class);
    note(signs, Sign.DATED, annotations.dated() || DatedUrl.of(url) != DatedUrl.NO);
    note(signs, Sign.DATED_LIST, entries.size() >= SEVERAL);
    note(signs, Sign.ARCHIVES, archives.size() >= SEVERAL);
    if (!signs.isEmpty()) {
      note(
          signs,
          Sign.PAGER,
          IntStream.range(0, outline.anchors().size())
              .anyMatch(link -> hints.has(link, Hint.PAGER)));
      note(signs, Sign.FEED, annotations.hasFeed());
      note(signs, Sign.BLOGROLL, hasBlogroll(page, own));
    }
    return new PageSigns(signs, listed.size() < SEVERAL ? List.of() : List.copyOf(listed));
  }

  private static void note(Set<Sign> signs, Sign sign, boolean shown) {
    if (shown) {
      signs.add(sign);
    }
  }

  /** On one page alone, only landmarks tell the template from the content. */
  private static boolean isListedInContent(HintReader.OfPage hints, int link) {
    return hints.isListed(link)
        && !hints.has(link, Hint.NAVIGATION)
        && !hints.has(link, Hint.ASIDE)
        && !hints.has(link, Hint.FOOTER);
  }

  private static boolean hasBlogroll(PageContent page, IntPredicate own) {
    int[] targets = page.outline().anchors().stream().mapToInt(Anchor::target).toArray();
    return BlockRule.LAYOUT.spans(page.outline(), targets).stream()
        .anyMatch(
            span -> {
              long homes =
                  Arrays.stream(targets, span.from(), span.to())
                      .distinct()
                      .filter(at -> !own.test(at) && HomePages.isHome(page.targets().get(at)))
                      .count();
              return homes >= MIN_BLOGROLL && 2 * homes >= span.to() - span.from();
            });
  }
}
