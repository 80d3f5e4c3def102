package lsg.detect.tree;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import lsg.graph.IntGraph;
import lsg.model.site.DatedUrl;
import lsg.model.site.Hint;
import lsg.model.site.Site;
import lsg.model.site.Urls;

/**
 * Says that a page goes under the item that the main menu marks as current on it. Some templates
 * mark the blog on every page that has no item of its own, so a mark counts little where the lists
 * speak against it.
 */
final class CurrentItemWitness {
  private static final double DOUBTED = 0.1;
  private static final int MIN_PAGES = 5;

  private record Mark(int page, int link, int item) {}

  /** The pages of one top folder on which one item is marked. */
  private record Group(int item, String folder) {}

  private CurrentItemWitness() {}

  static void testify(TreeInput input, Claims claims) {
    IntGraph listers =
        input
            .lists()
            .listers(page -> input.menus().shows(page) && input.lists().size(page) >= MIN_PAGES);
    marks(input).stream()
        .collect(
            Collectors.groupingBy(
                mark -> new Group(mark.item(), topFolder(input.site().urls(), mark.page())),
                LinkedHashMap::new,
                Collectors.toList()))
        .forEach((group, marks) -> hear(group, marks, input, listers, claims));
  }

  private static void hear(
      Group group, List<Mark> marks, TreeInput input, IntGraph listers, Claims claims) {
    int hub = group.item();
    // An item with a panel has pages that it does not list.
    boolean hasPanel = !requireNonNull(input.menus().of(hub)).item().children().isEmpty();
    IntPredicate own =
        input
            .inFolderOf(hub)
            .or(page -> input.lists().lists(hub, page) || input.listings().head(page) == hub);
    boolean foreignFolder =
        input.kinds().isPaginated(hub)
            && marks.size() >= MIN_PAGES
            && !group.folder().isEmpty()
            && marks.stream().mapToInt(Mark::page).noneMatch(own);
    if (hasPanel || !foreignFolder) {
      for (Mark mark : marks) {
        boolean doubted = !hasPanel && listers.degree(mark.page()) > 0 && !own.test(mark.page());
        claims.add(mark.page(), hub, Evidence.CURRENT_ITEM, doubted ? DOUBTED : 1, mark.link());
      }
    }
  }

  private static List<Mark> marks(TreeInput input) {
    Site site = input.site();
    int[] counts = new int[input.pageCount()];
    List<Mark> marks = new ArrayList<>();
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          MenuPlaces.Place place =
              site.traits().has(link, Hint.CURRENT) ? input.menus().of(target) : null;
          if (place != null
              && site.traits().slot(link) == site.traits().slot(place.item().link())) {
            counts[target]++;
            marks.add(new Mark(page, link, target));
          }
        });
    // A mark that never goes away is a style.
    marks.removeIf(
        mark -> counts[mark.item()] >= input.navigation().recurrence().pages(mark.link()) - 2);
    return marks;
  }

  /** Empty for a page in no folder, or in that of a date. */
  private static String topFolder(Urls urls, int page) {
    String path = urls.relative(page);
    return DatedUrl.of(urls.url(page)) == DatedUrl.NO
        ? path.substring(0, path.indexOf('/') + 1)
        : "";
  }
}
