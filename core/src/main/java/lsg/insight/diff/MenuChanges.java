package lsg.insight.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lsg.insight.audit.Severity;
import org.jspecify.annotations.Nullable;

/**
 * The items that the menus gained, lost or renamed. An item that follows its moved page is kept.
 */
final class MenuChanges {
  private MenuChanges() {}

  static List<Diff.Change> of(Matching matching) {
    Map<String, String> moves = new HashMap<>();
    for (int old = 0; old < matching.before.size(); old++) {
      if (matching.pages.hasOld(old)) {
        moves.put(matching.before.path(old), matching.after.path(matching.pages.successor(old)));
      }
    }
    Map<String, MenuItem> added = new LinkedHashMap<>();
    matching
        .after
        .menuItems()
        .forEach(item -> added.put(subject(item.role(), item.target()), item));
    List<Diff.Change> changes = new ArrayList<>();
    for (MenuItem was : matching.before.menuItems()) {
      MenuItem is =
          added.remove(subject(was.role(), moves.getOrDefault(was.target(), was.target())));
      if (is == null) {
        changes.add(change(was, was.text(), null));
      } else if (!was.text().equals(is.text())) {
        changes.add(change(is, was.text(), is.text()));
      }
    }
    added.values().forEach(item -> changes.add(change(item, null, item.text())));
    changes.sort(Comparator.comparing(Diff.Change::subject));
    return changes;
  }

  private static String subject(String role, String target) {
    return role + " " + target;
  }

  private static Diff.Change change(
      MenuItem item, @Nullable String before, @Nullable String after) {
    return Diff.Change.of(
        "menu-item", subject(item.role(), item.target()), before, after, Severity.WARNING);
  }
}
