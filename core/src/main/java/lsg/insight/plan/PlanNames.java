package lsg.insight.plan;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.detect.subsites.SectionPaths;
import lsg.graph.IntSets;
import lsg.model.site.PageNames;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;

/** Finds the pages, menus and sections that the changes of a plan name. It is for one thread. */
final class PlanNames {
  private static final int MAX_LISTED = 5;

  private final String base;
  private final LinkModel model;
  private final List<SectionModel.Part> sections;
  private final PageNames<Integer> pages;

  PlanNames(String base, LinkModel model, SectionModel sections) {
    this.base = base;
    this.model = model;
    this.sections = sections.sections();
    pages =
        new PageNames<>(
            base,
            url -> {
              int page = Collections.binarySearch(model.pages(), url);
              return Optional.ofNullable(
                  page >= 0 ? Integer.valueOf(page) : model.aliases().get(url));
            },
            () ->
                Stream.concat(model.pages().stream(), model.aliases().keySet().stream()).toList());
  }

  Optional<Integer> findPage(String name) {
    return pages.find(name);
  }

  int page(String name) {
    return findPage(name).orElseThrow(() -> PageNames.unknown(name, base, model.pages()));
  }

  /** The menus with an id or a role, or the main ones for null. A copy stands for its original. */
  int[] menus(@Nullable String name) {
    List<MenuModel> menus = model.menus();
    String sought = name == null || name.equalsIgnoreCase("main") ? MenuModel.MAIN : name;
    int[] named =
        IntStream.range(0, menus.size())
            .filter(
                at ->
                    sought.equalsIgnoreCase(menus.get(at).id())
                        || sought.equalsIgnoreCase(menus.get(at).role()))
            .toArray();
    if (named.length == 0) {
      throw sought.equals(MenuModel.MAIN)
          ? new Refusal(
              "No main menu was found on this site. Name another menu by its id or role; 'lsg menus' lists them.")
          : Refusal.unknown(
              "menu",
              sought,
              menus.stream()
                  .flatMap(menu -> Stream.of(menu.id(), menu.role()))
                  .distinct()
                  .toList());
    }
    int[] originals = IntSets.filter(named, at -> menus.get(at).original() == at);
    return originals.length > 0
        ? originals
        : IntSets.of(Arrays.stream(named).map(at -> menus.get(at).original()).toArray());
  }

  /**
   * Of some menus, the first that a page carries, which is the one in its language, or else the
   * first.
   */
  int menuFor(int page, int[] menus) {
    return Arrays.stream(menus)
        .filter(menu -> IntSets.contains(model.menus().get(menu).pages(), page))
        .findFirst()
        .orElse(menus[0]);
  }

  /** Some menus and their copies. */
  int[] withCopies(int[] menus) {
    return IntStream.range(0, model.menus().size())
        .filter(at -> IntSets.contains(menus, model.menus().get(at).original()))
        .toArray();
  }

  /** Tells the items of some menus that a name means: by their page, else by their URL or text. */
  Predicate<MenuModel.Item> items(String name, int[] menus) {
    Optional<Integer> page = findPage(name);
    Predicate<MenuModel.Item> byPage = item -> page.isPresent() && item.target() == page.get();
    Predicate<MenuModel.Item> byText =
        item -> name.equals(item.url()) || name.equalsIgnoreCase(item.text());
    List<MenuModel.Item> items =
        Arrays.stream(menus)
            .mapToObj(model.menus()::get)
            .flatMap(menu -> menu.items().stream())
            .toList();
    // A word such as "About" is the text of an item before it is a path.
    for (Predicate<MenuModel.Item> test :
        name.contains("/") ? List.of(byPage, byText) : List.of(byText, byPage)) {
      if (items.stream().anyMatch(test)) {
        return test;
      }
    }
    List<String> others =
        model.menus().stream()
            .filter(menu -> menu.items().stream().anyMatch(byPage.or(byText)))
            .limit(MAX_LISTED)
            .map(menu -> menu.id() + " (" + menu.role() + ")")
            .toList();
    if (page.isEmpty() && others.isEmpty()) {
      throw Refusal.unknown(
          "menu item",
          name,
          items.stream()
              .flatMap(item -> Stream.of(item.text(), Urls.relative(item.url(), base)))
              .filter(text -> !text.isEmpty())
              .distinct()
              .toList());
    }
    MenuModel first = model.menus().get(menus[0]);
    throw new Refusal(
        "'%s' is no item of %s. %s"
            .formatted(
                name,
                first.isMain() ? "the main menu" : "that menu",
                others.isEmpty()
                    ? "No other menu has it either."
                    : "Name a menu that has it: " + String.join(", ", others) + "."));
  }

  /** The section with an id, a path, the end of a path or an entry page. */
  int section(String name) {
    String end = SectionPaths.SEPARATOR + name.toLowerCase(Locale.ROOT);
    int[] found =
        sectionsWhere(
            part ->
                name.equals(part.id())
                    || name.equalsIgnoreCase(part.path())
                    || name.equalsIgnoreCase(SectionPaths.belowTop(part.path())));
    if (found.length == 0) {
      found = sectionsWhere(part -> part.path().toLowerCase(Locale.ROOT).endsWith(end));
    }
    if (found.length > 1) {
      throw new Refusal(
          "%d sections are called '%s'. Name one by its entry page or its id, such as %s."
              .formatted(
                  found.length,
                  name,
                  Arrays.stream(found)
                      .limit(MAX_LISTED)
                      .mapToObj(sections::get)
                      .map(part -> part.id() + " (" + SectionPaths.belowTop(part.path()) + ")")
                      .collect(Collectors.joining(", "))));
    }
    if (found.length == 1) {
      return found[0];
    }
    // A section that is only a label in a menu is entered through the entry of one below it.
    int entry = findPage(name).orElse(LinkModel.NONE);
    return Arrays.stream(sectionsWhere(part -> part.entry() == entry))
        .max()
        .orElseThrow(
            () ->
                Refusal.unknown(
                    "section",
                    name,
                    sections.stream().map(SectionModel.Part::name).distinct().toList()));
  }

  private int[] sectionsWhere(Predicate<SectionModel.Part> test) {
    return IntStream.range(0, sections.size()).filter(at -> test.test(sections.get(at))).toArray();
  }
}
