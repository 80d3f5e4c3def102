package lsg.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lsg.detect.subsites.Method;
import lsg.detect.subsites.Subsite;
import lsg.insight.diff.ComparedSite;
import lsg.insight.inventory.Inventory;
import lsg.insight.inventory.PageRow;
import lsg.model.site.Urls;

/** Takes from a site that was analysed in memory what is compared with another. */
public final class Comparisons {
  private Comparisons() {}

  /** The analysis must be complete. */
  public static ComparedSite of(Analysis analysis) {
    Urls urls = analysis.site().urls();
    Inventory inventory = Inventories.of(analysis);
    List<ComparedSite.Page> pages = new ArrayList<>();
    Map<String, ComparedSite.Redirect> redirects = new HashMap<>();
    for (int id = 0; id < urls.internalCount(); id++) {
      PageRow row = inventory.row(id);
      if (id < urls.pageCount()) {
        int parent = row.parent() == null ? ComparedSite.NONE : urls.id(row.parent());
        pages.add(ComparedSite.Page.of(row, analysis.loaded().facts().get(id), parent));
      } else if (urls.destination(id) < urls.pageCount()) {
        redirects.put(row.url(), ComparedSite.Redirect.of(row, urls.destination(id)));
      }
    }
    Map<String, Integer> places = new HashMap<>();
    List<ComparedSite.Part> parts = new ArrayList<>();
    for (Subsite subsite : analysis.subsites()) {
      if (subsite.method() == Method.NESTED) {
        int parent = places.getOrDefault(subsite.parent(), ComparedSite.NONE);
        places.put(subsite.id(), parts.size());
        parts.add(
            new ComparedSite.Part(subsite.name(), subsite.entry(), parent, subsite.members()));
      }
    }
    return new ComparedSite(
        urls.base(),
        pages,
        analysis.links().pages(),
        redirects,
        requireNonNull(analysis.reports()).menuItems(),
        parts);
  }
}
