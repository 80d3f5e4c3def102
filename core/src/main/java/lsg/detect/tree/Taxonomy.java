package lsg.detect.tree;

import java.util.BitSet;
import java.util.regex.Pattern;
import lsg.detect.roles.Listings;
import lsg.detect.roles.Navigation;
import lsg.model.site.DatedText;
import lsg.model.site.DatedUrl;
import lsg.model.site.Hint;
import lsg.model.site.Site;

/**
 * Finds the pages of tags, categories, authors and months. A page that the main menu shows is none
 * of these.
 */
final class Taxonomy {
  private static final Pattern TAG_PATH =
      Pattern.compile("\\b(?:tags?|tagged|authors?|taxonomy/term)/(?!index\\.)[^/]");

  private final Site site;
  private final Listings listings;
  private final MenuPlaces menus;
  private final BitSet namedAsMonth = new BitSet();
  private final BitSet pages = new BitSet();

  Taxonomy(Site site, Navigation navigation, MenuPlaces menus) {
    this.site = site;
    this.menus = menus;
    listings = navigation.listings();
    int[] votes = new int[site.pageCount()];
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          if (navigation.recurrence().pages(link) > 2
              && !namedAsMonth.get(target)
              && DatedText.isMonth(site.texts().get(link))) {
            namedAsMonth.set(target);
          }
          if (!navigation.recurrence().isSiteWide(link) && !navigation.pagerLinks().get(link)) {
            votes[target] +=
                site.traits().has(link, Hint.TAXONOMY) && !site.traits().has(link, Hint.NAVIGATION)
                    ? 1
                    : -1;
          }
        });
    for (int page = 0; page < votes.length; page++) {
      int head = listings.head(page);
      pages.set(page, (votes[head] > 0 || isMonth(head) || hasTagPath(head)) && !menus.shows(head));
    }
  }

  boolean contains(int page) {
    return pages.get(page);
  }

  /** Whether a page is the archive of a month or a year. */
  boolean isMonth(int page) {
    return (namedAsMonth.get(page) || DatedUrl.of(site.urls().url(page)) == DatedUrl.ARCHIVE)
        && listings.pageCount(page) > 0
        && !menus.shows(page);
  }

  /** Whether a page lists others at the usual address of a tag or an author. */
  boolean hasTagPath(int page) {
    return listings.pageCount(page) > 0 && isTagPath(site.urls().relative(page));
  }

  static boolean isTagPath(String path) {
    return TAG_PATH.matcher(path).find();
  }
}
