package lsg.insight.diff;

import static lsg.insight.diff.ComparedSite.NONE;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;

/** Says what a new site has at the URLs of the old one. */
final class Addresses {
  private final ComparedSite before;
  private final ComparedSite after;
  private final Map<String, Integer> pages = new HashMap<>();
  private final Map<String, ComparedSite.Redirect> redirects = new HashMap<>();

  Addresses(ComparedSite before, ComparedSite after) {
    this.before = before;
    this.after = after;
    for (int page = 0; page < after.size(); page++) {
      pages.put(after.path(page), page);
    }
    after
        .redirects()
        .forEach((url, redirect) -> redirects.put(Urls.relative(url, after.base()), redirect));
  }

  /** The new page at an old one's URL, or {@link ComparedSite#NONE}. */
  int page(int old) {
    return Objects.requireNonNullElse(at(old, pages), NONE);
  }

  /** The redirect at an old page's URL, if no page is there. */
  ComparedSite.@Nullable Redirect redirect(int old) {
    return page(old) == NONE ? at(old, redirects) : null;
  }

  /** The new page that an old one's URL leads to in either way, or {@link ComparedSite#NONE}. */
  int destination(int old) {
    ComparedSite.Redirect redirect = redirect(old);
    return redirect == null ? page(old) : redirect.page();
  }

  /** A folder has {@code a/index.html} where a crawl of the same site has {@code a/}. */
  private <T> @Nullable T at(int old, Map<String, T> known) {
    String path = before.path(old);
    for (String spelling :
        List.of(
            path,
            IndexFiles.without(path),
            IndexFiles.with(path),
            Urls.relative(before.page(old).url(), after.base()))) {
      T found = known.get(spelling);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** Whether an old page's URL really redirects to a new page. */
  boolean redirects(int old, int page) {
    return new ComparedSite.Redirect(page, false).equals(redirect(old));
  }

  /** How an old page's URL leads to its {@link #destination}, in a reason's words. */
  String how(int old) {
    ComparedSite.Redirect redirect = redirect(old);
    return redirect == null ? "same URL" : redirect.copy() ? "its URL shows a copy" : "redirect";
  }
}
