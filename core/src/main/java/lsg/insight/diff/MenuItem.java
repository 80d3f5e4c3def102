package lsg.insight.diff;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lsg.detect.roles.Role;
import lsg.detect.roles.Roles;
import lsg.model.site.Site;

/** An item of a site's menus, with its target given from the site's base. */
public record MenuItem(String role, String target, String text) {

  /** The items that recur, each with its first text, ordered by role and target. */
  public static List<MenuItem> of(Site site, Roles roles) {
    Map<List<Object>, MenuItem> items = new HashMap<>();
    for (int link = 0; link < site.links().edgeCount(); link++) {
      Role role = roles.ofLinks().role(link);
      if (role.isMenu() && roles.navigation().recurrence().pages(link) > 1) {
        int target = site.links().target(link);
        MenuItem known = items.get(List.of(role, target));
        if (known == null || known.text.isEmpty()) {
          items.put(
              List.of(role, target),
              new MenuItem(role.label(), site.urls().relative(target), site.texts().get(link)));
        }
      }
    }
    return items.values().stream()
        .sorted(Comparator.comparing(MenuItem::role).thenComparing(MenuItem::target))
        .toList();
  }
}
