package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.function.IntPredicate;
import lsg.detect.roles.Pointer;
import lsg.graph.IntSets;
import lsg.model.site.DatedUrl;
import lsg.model.site.Hint;
import lsg.model.site.PageFeatures;

/**
 * Says where breadcrumbs and other links that lead up point. Many a recurring link only looks like
 * one that leads up, so each is heard in turn, and believed as far as it agrees with those before.
 */
final class TrailWitness {
  /** A template is more regular than an author, so a link that often disagrees does not lead up. */
  private static final double MIN_AGREEMENT = 0.75;

  private static final int MIN_OWN_PAGES = 8;

  private static final double BARE = 0.1;

  private final TreeInput input;
  private final PageTree tree;
  private final Claims claims;

  TrailWitness(TreeInput input, PageTree tree, Claims claims) {
    this.input = input;
    this.tree = tree;
    this.claims = claims;
  }

  void testifyOfBreadcrumbs() {
    for (Pointer trail : input.navigation().trails().breadcrumbs()) {
      for (int at = 0; at < trail.pages().length; at++) {
        crumb(trail.pages()[at], trail.targets()[at], trail.links()[at]);
        if (trail.before()[at] != Pointer.NONE) {
          claims.add(trail.targets()[at], trail.before()[at], Evidence.BREADCRUMB, 0.5);
        }
      }
    }
    for (int page = 0; page < input.pageCount(); page++) {
      int[] stated = input.site().features().get(page).trail();
      if (stated.length > 0) {
        crumb(page, stated[stated.length - 1], PageTree.NO_LINK);
      }
    }
  }

  private void crumb(int page, int parent, int link) {
    if (input.taxonomy().isMonth(parent)
        && (input.site().features().get(page).has(PageFeatures.Mark.DATED)
            || DatedUrl.of(input.site().urls().url(page)) != DatedUrl.NO)) {
      return;
    }
    if (input.listings().head(page) != parent || !input.taxonomy().hasTagPath(parent)) {
      input.kinds().promoteItem(parent);
      input.kinds().promoteArchive(parent);
    }
    claims.add(page, parent, Evidence.BREADCRUMB, worth(page, parent), link);
  }

  /** "Home > this product" says nothing of where a product belongs. */
  private double worth(int page, int parent) {
    if (parent != input.top(page)) {
      return 1;
    }
    if (input.kinds().of(page) == PageKind.ITEM) {
      return BARE;
    }
    boolean listed =
        input.kinds().isListedByMenu(page)
            && !input.isProminent(page)
            && !input.menus().shows(page);
    return listed && input.lists().size(page) < 2 ? BARE : 1;
  }

  /** The links that most often lead nearer home come first. */
  void testifyOfUpLinks(Resolver resolver) {
    input.navigation().trails().upLinks().stream()
        .filter(this::standsAlone)
        .map(
            trail ->
                Map.entry(
                    trail,
                    trail.count(
                        at -> input.depth(trail.targets()[at]) < input.depth(trail.pages()[at]))))
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .forEach(
            trail -> {
              Int2ObjectMap<IntList> byTarget = new Int2ObjectLinkedOpenHashMap<>();
              for (int at = 0; at < trail.getKey().pages().length; at++) {
                byTarget
                    .computeIfAbsent(trail.getKey().targets()[at], unused -> new IntArrayList())
                    .add(at);
              }
              byTarget.forEach(
                  (parent, places) -> hear(trail.getKey(), parent, places.toIntArray(), resolver));
            });
  }

  /**
   * Outside the navigation, the last of several links is the end of a list, such as one of related
   * pages.
   */
  private boolean standsAlone(Pointer trail) {
    return 2
            * trail.count(
                at ->
                    trail.before()[at] == Pointer.NONE
                        || input.site().traits().has(trail.links()[at], Hint.NAVIGATION))
        > trail.pages().length;
  }

  private void hear(Pointer trail, int target, int[] places, Resolver resolver) {
    input.checkpoint().check();
    int parent = input.listings().head(target);
    int[] pages = Arrays.stream(places).map(at -> trail.pages()[at]).toArray();
    IntPredicate moves = page -> IntSets.contains(pages, page) && mayMove(page, parent);
    double agreement =
        IntSets.filter(pages, page -> tree.isWithin(page, parent) || tree.anyAbove(page, moves))
                .length
            / (double) pages.length;
    boolean fixed =
        (input.navigation().recurrence().isSiteWide(trail.links()[places[0]])
                || (input.lists().size(parent) == 0 && input.menus().shows(parent)))
            && input.top(parent) != parent
            && input.lists().size(parent) < places.length / 2;
    if (agreement > MIN_AGREEMENT && !fixed && !input.isTaxonomy(parent)) {
      for (int at : places) {
        int page = trail.pages()[at];
        // A post and the page of its tag list each other.
        boolean mutual =
            input.lists().lists(page, parent)
                && input.depth(page) > input.depth(parent)
                && pages.length < MIN_OWN_PAGES
                && !input.menus().shows(parent)
                && !input.site().traits().has(trail.links()[at], Hint.NAVIGATION);
        if (!mutual && (tree.parent(page) == parent || mayMove(page, parent))) {
          input.kinds().promoteItem(parent);
          if (input.lists().lists(parent, page)
              && !input.isProminent(parent)
              && input.sources().degree(parent) >= input.lists().size(parent)) {
            input.kinds().promoteArchive(parent);
          }
          claims.add(
              page, parent, Evidence.UP_LINK, agreement * worth(page, parent), trail.links()[at]);
          resolver.place(page);
        }
      }
    }
  }

  /**
   * A page stays with a parent that it names and that lists it, and goes to none further from home
   * unless that lists it.
   */
  private boolean mayMove(int page, int parent) {
    int present = tree.parent(page);
    boolean settled =
        Evidence.isTrail(tree.evidence(page))
            && tree.isPage(present)
            && input.listings().lists(present, page);
    return !settled
        && page != input.top(page)
        && !input.isTaxonomy(page)
        && tree.isWithin(parent, present)
        && !tree.isWithin(parent, page)
        && (input.depth(page) > input.depth(parent)
            || (input.depth(page) == input.depth(parent) && input.sources().hasEdge(page, parent))
            || input.listings().lists(parent, page));
  }
}
