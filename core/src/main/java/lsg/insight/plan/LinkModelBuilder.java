package lsg.insight.plan;

import static java.util.Objects.requireNonNull;
import static lsg.insight.plan.LinkModel.NONE;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.Classified;
import lsg.detect.menus.MenuNode;
import lsg.detect.menus.MenuRow;
import lsg.detect.roles.Recurrence;
import lsg.detect.roles.Roles;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.insight.plan.LinkModel.Place;
import lsg.model.site.Hint;
import lsg.model.site.LinkTraits;
import lsg.model.site.Occurrence;
import lsg.model.site.Site;
import lsg.model.site.Urls;

/** Gives each link of an analysed site its place among the menus. It is linear in the links. */
final class LinkModelBuilder {
  private final Site site;
  private final Roles roles;
  private final List<MenuModel> menus = new ArrayList<>();
  private final BitSet inMainMenu = new BitSet();
  private final int[] mainMenuOfPage;
  private final int[] menuOfBlock;
  private final BitSet crumbs;

  /** The blocks whose links mostly stand in a navigation landmark, a sidebar or a footer. */
  private final BitSet framed = new BitSet();

  private final Object2IntMap<Place> places = new Object2IntLinkedOpenHashMap<>();

  LinkModelBuilder(
      Classified classified, Roles roles, List<List<MenuNode>> mainMenus, List<MenuRow> rows) {
    this.roles = roles;
    site = classified.site();
    crumbs = roles.navigation().trails().crumbs();
    List<Block> blocks = classified.blocks();
    mainMenuOfPage = new int[site.pageCount()];
    menuOfBlock = new int[blocks.size()];
    Arrays.fill(mainMenuOfPage, NONE);
    Arrays.fill(menuOfBlock, NONE);
    int mainCount = findMainMenus(mainMenus);
    IntGraph carriers =
        IntGraph.grouping(site.pageCount(), mainCount, page -> mainMenuOfPage[page]);
    Long2ObjectMap<IntSet> copies = copies();
    Map<String, Integer> blockById = new HashMap<>();
    IntStream.range(0, blocks.size()).forEach(at -> blockById.put(blocks.get(at).id(), at));
    for (int from = 0, to = 1; from < rows.size(); from = to++) {
      while (to < rows.size() && rows.get(to).position() > 0) {
        to++;
      }
      MenuRow first = rows.get(from);
      int menu = menus.size();
      List<MenuModel.Item> items =
          rows.subList(from, to).stream().map(row -> item(row, menu, copies)).toList();
      if (menu < mainCount) {
        menus.add(
            new MenuModel(first.menu(), first.role(), menu, carriers.successors(menu), items));
      } else {
        int index = requireNonNull(blockById.get(first.menu()));
        Block block = blocks.get(index);
        menuOfBlock[index] = menu;
        framed.set(
            index, 2 * IntSets.filter(block.links(), this::isFramed).length > block.links().length);
        menus.add(
            new MenuModel(
                first.menu(), first.role(), originalOf(block, menu), block.containers(), items));
      }
    }
  }

  /** For each item of a main menu, the numbers of the DOM paths at which it stands. */
  private Long2ObjectMap<IntSet> copies() {
    Long2ObjectMap<IntSet> paths = new Long2ObjectOpenHashMap<>();
    for (Occurrence run : site.occurrences()) {
      for (int link = run.from(); link < run.to(); link++) {
        if (inMainMenu.get(link)) {
          paths
              .computeIfAbsent(
                  MenuModel.itemKey(mainMenuOfPage[run.page()], site.links().target(link)),
                  unused -> new IntOpenHashSet())
              .add(run.path());
        }
      }
    }
    return paths;
  }

  private MenuModel.Item item(MenuRow row, int menu, Long2ObjectMap<IntSet> copies) {
    String url = Objects.toString(row.url(), "");
    int target = site.urls().id(url);
    IntSet paths = copies.getOrDefault(MenuModel.itemKey(menu, target), IntSet.of());
    return new MenuModel.Item(
        (int) row.level(),
        row.text(),
        url,
        target,
        paths.intStream().mapToObj(site.paths()::get).sorted().toList());
  }

  /**
   * A page without the menu of its own language may have that of the first. Returns their number.
   */
  private int findMainMenus(List<List<MenuNode>> mainMenus) {
    List<MainMenuLinks> finders = new ArrayList<>();
    for (int at = 0; at < mainMenus.size(); at++) {
      int[] pages = roles.navigation().editions().get(at).pages();
      if (!mainMenus.get(at).isEmpty()) {
        var finder = new MainMenuLinks(site, roles, mainMenus.get(at), pages.length);
        Arrays.stream(finder.mark(pages, inMainMenu))
            .forEach(page -> mainMenuOfPage[page] = finders.size());
        finders.add(finder);
      }
    }
    if (mainMenus.size() > 1 && !finders.isEmpty()) {
      int[] left =
          IntStream.range(0, site.pageCount())
              .filter(page -> mainMenuOfPage[page] == NONE)
              .toArray();
      Arrays.stream(finders.get(0).mark(left, inMainMenu))
          .forEach(page -> mainMenuOfPage[page] = 0);
    }
    return finders.size();
  }

  private int originalOf(Block block, int own) {
    return 2 * IntSets.filter(block.links(), inMainMenu::get).length > block.links().length
        ? Arrays.stream(block.containers())
            .map(page -> mainMenuOfPage[page])
            .filter(menu -> menu != NONE)
            .findFirst()
            .orElse(own)
        : own;
  }

  LinkModel build(int home, double damping) {
    Urls urls = site.urls();
    Map<String, Integer> aliases = new LinkedHashMap<>();
    for (int url = urls.pageCount(); url < urls.size(); url++) {
      if (urls.destination(url) < urls.pageCount()) {
        aliases.put(urls.url(url), urls.destination(url));
      }
    }
    IntGraph links = IntGraph.of(site.pageCount(), this::placesOn);
    return new LinkModel(
        IntStream.range(0, site.pageCount()).mapToObj(urls::url).toList(),
        site.titles(),
        aliases,
        home,
        damping,
        links,
        List.copyOf(places.keySet()),
        menus);
  }

  private int[] placesOn(int page) {
    int[] links = site.linksOn(page);
    int[] own = new int[links.length];
    IntPredicate stray = strays(links);
    for (int at = 0; at < links.length; at++) {
      int link = links[at];
      int target = opensSubmenu(page, link) ? Urls.UNKNOWN : site.links().target(link);
      int lead = site.traits().lead(link);
      int parent =
          lead != LinkTraits.NONE && own[lead - links[0]] >= site.pageCount()
              ? own[lead - links[0]]
              : NONE;
      int place = inMainMenu.get(link) ? place(mainMenuOfPage[page], target, parent) : parent;
      if (menuOf(link) != NONE && !stray.test(link) && !isStepBesideCopy(link)) {
        place = place(menuOf(link), target, place);
      }
      own[at] =
          place != parent
              ? place
              : parent != NONE
                  ? place(NONE, target, parent)
                  : target < site.pageCount() ? target : NONE;
    }
    return IntSets.of(IntSets.filter(own, place -> place >= 0));
  }

  private boolean opensSubmenu(int page, int link) {
    return site.links().target(link) == page
        && site.traits().has(link, Hint.FRAGMENT)
        && !site.traits().has(link, Hint.CURRENT);
  }

  /**
   * Tells the links of a page that are in a menu's block only because its content lists the same.
   */
  private IntPredicate strays(int[] links) {
    Recurrence recurrence = roles.navigation().recurrence();
    IntToLongFunction item = link -> MenuModel.itemKey(menuOf(link), site.links().target(link));
    var widest = new Long2IntOpenHashMap();
    for (int link : links) {
      if (menuOf(link) != NONE) {
        widest.mergeInt(item.applyAsLong(link), recurrence.pages(link), Math::max);
      }
    }
    return link ->
        !isFramed(link)
            && (2 * recurrence.pages(link) < widest.get(item.applyAsLong(link))
                || (recurrence.pages(link) == 1 && framed.get(roles.ofLinks().index(link))));
  }

  /** A pager or a breadcrumb may share a bar with the main menu, and stays when that goes. */
  private boolean isStepBesideCopy(int link) {
    return menus.get(menuOf(link)).original() != menuOf(link)
        && (roles.navigation().pagerLinks().get(link) || crumbs.get(link));
  }

  private boolean isFramed(int link) {
    LinkTraits traits = site.traits();
    return traits.has(link, Hint.NAVIGATION)
        || traits.has(link, Hint.ASIDE)
        || traits.has(link, Hint.FOOTER);
  }

  private int menuOf(int link) {
    return menuOfBlock[roles.ofLinks().index(link)];
  }

  private int place(int menu, int target, int parent) {
    return places.computeIfAbsent(
        new Place(menu, target, parent), unused -> site.pageCount() + places.size());
  }
}
