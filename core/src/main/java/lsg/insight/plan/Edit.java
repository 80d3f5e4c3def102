package lsg.insight.plan;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import lsg.Refusal;
import lsg.graph.Checkpoint;
import lsg.graph.IntSets;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;

/**
 * The changes of a plan, resolved to the pages and places that they remove and the links that they
 * add. Removals come first, whatever the order of the changes. A change is known by its number.
 */
final class Edit {
  /** Stands where no change removes something. It is greater than any change. */
  static final int KEPT = Integer.MAX_VALUE;

  /**
   * A change, with what it names spelt out.
   *
   * @param copies the DOM paths at which an item leaves the main menu
   * @param sources the pages on which a link to {@code page} is added or removed
   */
  record Step(
      Action action,
      String target,
      @Nullable String from,
      @Nullable String menu,
      List<String> copies,
      int[] sources,
      int page) {}

  private final LinkModel model;
  private final SectionModel sections;
  private final PlanNames names;
  private final List<Step> steps = new ArrayList<>();
  private final int[] pageRemovers;
  private final int[] menuRemovers;
  private final Map<Integer, BitSet> removedItems = new HashMap<>();
  private final Long2IntMap itemRemovers = new Long2IntOpenHashMap();

  Edit(
      LinkModel model,
      SectionModel sections,
      PlanNames names,
      List<Change> changes,
      Checkpoint checkpoint) {
    this.model = model;
    this.sections = sections;
    this.names = names;
    pageRemovers = new int[model.pageCount()];
    menuRemovers = new int[model.menus().size()];
    Arrays.fill(pageRemovers, KEPT);
    Arrays.fill(menuRemovers, KEPT);
    itemRemovers.defaultReturnValue(KEPT);
    for (Change change : changes) {
      checkpoint.check();
      steps.add(resolve(change));
    }
    for (Step step : steps) {
      if (step.action().adds()) {
        requireKept(step.page());
      }
      if (step.action() == Action.ADD_LINK) {
        requireKept(step.sources()[0]);
      }
    }
    if (model.home() != Urls.UNKNOWN && pageRemovers[model.home()] != KEPT) {
      throw new Refusal("The plan removes the home page, from which clicks are counted.");
    }
  }

  private void requireKept(int page) {
    if (pageRemovers[page] != KEPT) {
      throw new Refusal("The plan removes " + url(page) + ", and also adds a link to or from it.");
    }
  }

  private Step resolve(Change change) {
    return switch (change.action()) {
      case ADD_LINK, REMOVE_LINK -> link(change);
      case ADD_MENU_ITEM -> {
        int page = names.page(change.target());
        MenuModel menu = model.menus().get(names.menuFor(page, names.menus(change.menu())));
        yield new Step(change.action(), url(page), null, menu.id(), List.of(), menu.pages(), page);
      }
      case REMOVE_MENU_ITEM -> removeItem(change);
      case REMOVE_MENU -> {
        int[] menus = names.menus(change.target());
        remove(names.withCopies(menus), menuRemovers);
        yield removal(
            change,
            change.target(),
            Arrays.stream(menus)
                .mapToObj(model.menus()::get)
                .flatMap(menu -> menu.items().stream())
                .filter(item -> item.level() == 0)
                .toList(),
            menus);
      }
      case REMOVE_PAGE -> {
        int page = names.page(change.target());
        remove(new int[] {page}, pageRemovers);
        yield removal(change, url(page), List.of());
      }
      case REMOVE_SECTION -> {
        int section = names.section(change.target());
        remove(sections.members(section), pageRemovers);
        yield removal(change, sections.sections().get(section).path(), List.of());
      }
    };
  }

  private Step link(Change change) {
    int from = names.page(requireNonNull(change.from()));
    int to = names.page(change.target());
    if (from == to) {
      throw new Refusal("A link from " + url(from) + " to itself makes no difference.");
    }
    if (change.action() == Action.REMOVE_LINK
        && Arrays.stream(model.links().successors(from))
            .noneMatch(place -> model.target(place) == to)) {
      throw new Refusal(url(from) + " has no link to " + url(to) + ".");
    }
    return new Step(change.action(), url(to), url(from), null, List.of(), new int[] {from}, to);
  }

  private Step removeItem(Change change) {
    int[] menus = names.withCopies(names.menus(change.menu()));
    Predicate<MenuModel.Item> named = names.items(change.target(), menus);
    List<MenuModel.Item> found = new ArrayList<>();
    var originals = new IntArrayList();
    for (int menu : menus) {
      model.menus().get(menu).items().stream()
          .filter(named)
          .forEach(
              item -> {
                found.add(item);
                originals.add(model.menus().get(menu).original());
              });
    }
    // A copy may have the item under another text, or on other pages than the one that was read.
    int[] targets =
        IntSets.of(
            found.stream()
                .mapToInt(MenuModel.Item::target)
                .filter(target -> target != Urls.UNKNOWN)
                .toArray());
    int[] changed = IntSets.of(originals.toIntArray());
    for (int menu : names.withCopies(changed)) {
      Arrays.stream(targets)
          .forEach(
              target -> itemRemovers.putIfAbsent(MenuModel.itemKey(menu, target), steps.size()));
      removeBranches(menu, named.or(item -> IntSets.contains(targets, item.target())));
    }
    return removal(
        change,
        targets.length == 1 && !found.get(0).url().isEmpty()
            ? found.get(0).url()
            : found.get(0).text(),
        found,
        changed);
  }

  /** What drops down from an item goes with it, unless the menu has it elsewhere too. */
  private void removeBranches(int menu, Predicate<MenuModel.Item> named) {
    List<MenuModel.Item> items = model.menus().get(menu).items();
    BitSet removed = removedItems.computeIfAbsent(menu, unused -> new BitSet());
    var staying = new IntOpenHashSet(new int[] {Urls.UNKNOWN});
    int branch = Integer.MAX_VALUE;
    for (int at = 0; at < items.size(); at++) {
      MenuModel.Item item = items.get(at);
      if (item.level() <= branch) {
        branch = named.test(item) ? item.level() : Integer.MAX_VALUE;
      }
      if (item.level() >= branch) {
        removed.set(at);
      } else if (!removed.get(at)) {
        staying.add(item.target());
      }
    }
    removed.stream()
        .map(at -> items.get(at).target())
        .filter(target -> !staying.contains(target))
        .forEach(target -> itemRemovers.putIfAbsent(MenuModel.itemKey(menu, target), steps.size()));
  }

  private void remove(int[] some, int[] removers) {
    Arrays.stream(some).forEach(each -> removers[each] = Math.min(removers[each], steps.size()));
  }

  private Step removal(Change change, String target, List<MenuModel.Item> items, int... menus) {
    String ids =
        Arrays.stream(menus)
            .mapToObj(menu -> model.menus().get(menu).id())
            .collect(Collectors.joining(" "));
    return new Step(
        change.action(),
        target,
        null,
        ids.isEmpty() ? null : ids,
        items.stream().flatMap(item -> item.copies().stream()).distinct().sorted().toList(),
        IntArrays.EMPTY_ARRAY,
        LinkModel.NONE);
  }

  private String url(int page) {
    return model.pages().get(page);
  }

  List<Step> steps() {
    return steps;
  }

  /** The first change that removes a page, or {@link #KEPT}. */
  int pageRemover(int page) {
    return pageRemovers[page];
  }

  /** For each place, the first change that takes it out of its menu, or {@link #KEPT}. */
  int[] placeRemovers() {
    int[] removers = new int[model.pageCount() + model.menuPlaces().size()];
    Arrays.fill(removers, KEPT);
    int at = model.pageCount();
    for (LinkModel.Place place : model.menuPlaces()) {
      int own =
          place.menu() == LinkModel.NONE
              ? KEPT
              : Math.min(
                  menuRemovers[place.menu()],
                  itemRemovers.get(MenuModel.itemKey(place.menu(), place.target())));
      removers[at++] =
          Math.min(own, place.parent() == LinkModel.NONE ? KEPT : removers[place.parent()]);
    }
    return removers;
  }
}
