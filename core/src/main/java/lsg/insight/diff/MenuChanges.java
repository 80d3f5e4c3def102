package lsg.insight.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.detect.roles.Role;
import lsg.insight.audit.Severity;
import org.jspecify.annotations.Nullable;

/**
 * The items that the menus gained, lost or renamed. One changed link can change how blocks merge
 * and so their roles, so an item counts as gone only if its links are. An item that follows its
 * moved page is kept.
 */
final class MenuChanges {
  /** A menu no longer has an item if it keeps less than this share of its links. */
  private static final double REMNANT = 0.1;

  /** The footer, or all else, and a target by its new URL. */
  private record Place(boolean footer, String target) {}

  private record Label(Place place, String text) {}

  private MenuChanges() {}

  static List<Diff.Change> of(Matching matching) {
    Map<String, String> moves = new HashMap<>();
    for (int old = 0; old < matching.before.size(); old++) {
      if (matching.pages.hasOld(old)) {
        moves.put(matching.before.path(old), matching.after.path(matching.pages.successor(old)));
      }
    }
    boolean counted =
        Stream.of(matching.before, matching.after)
            .flatMap(site -> site.menuItems().stream())
            .allMatch(item -> item.links() > 0);
    var before = byLabel(matching.before, counted, moves);
    var after = byLabel(matching.after, counted, Map.of());
    Map<Place, MenuItem> added = missing(after, before);
    List<Diff.Change> changes = new ArrayList<>();
    missing(before, after)
        .forEach(
            (place, was) -> {
              MenuItem is = added.remove(place);
              if (is == null) {
                changes.add(change(was, was.text(), null));
              } else if (!was.text().equals(is.text())) {
                changes.add(change(is, was.text(), is.text()));
              }
            });
    added.values().forEach(item -> changes.add(change(item, null, item.text())));
    changes.sort(Comparator.comparing(Diff.Change::subject));
    return changes;
  }

  /**
   * Format 1 has only the items of menus, and one text of each, so there the texts are not
   * compared.
   */
  private static Map<Label, List<MenuItem>> byLabel(
      ComparedSite site, boolean counted, Map<String, String> moves) {
    return site.menuItems().stream()
        .filter(item -> counted || item.isInMenu())
        .map(item -> counted ? item : new MenuItem(item.role(), item.target(), item.text(), 1))
        .collect(
            Collectors.groupingBy(
                item ->
                    new Label(
                        new Place(
                            item.role().equals(Role.FOOTER.label()),
                            moves.getOrDefault(item.target(), item.target())),
                        counted ? item.text() : ""),
                LinkedHashMap::new,
                Collectors.toList()));
  }

  /** For each place, the most frequent of one site's items that the other lacks. */
  private static Map<Place, MenuItem> missing(
      Map<Label, List<MenuItem>> one, Map<Label, List<MenuItem>> other) {
    Map<Place, MenuItem> missing = new LinkedHashMap<>();
    one.forEach(
        (label, items) -> {
          List<MenuItem> others = other.getOrDefault(label, List.of());
          int lost = links(items.stream()) - links(others.stream());
          for (MenuItem item : items) {
            int kept = links(others.stream().filter(each -> each.role().equals(item.role())));
            if (item.isInMenu() && kept < REMNANT * item.links() && 2 * lost > item.links()) {
              missing.merge(
                  label.place(),
                  item,
                  (first, next) ->
                      first.text().isEmpty() || next.links() > first.links() ? next : first);
            }
          }
        });
    return missing;
  }

  private static int links(Stream<MenuItem> items) {
    return items.mapToInt(MenuItem::links).sum();
  }

  private static Diff.Change change(
      MenuItem item, @Nullable String before, @Nullable String after) {
    return Diff.Change.of(
        "menu-item", item.role() + " " + item.target(), before, after, Severity.WARNING);
  }
}
