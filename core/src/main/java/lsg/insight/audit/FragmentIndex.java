package lsg.insight.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import lsg.graph.IntSets;
import lsg.model.page.Fragments;
import lsg.model.page.PageContent;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fragments that name nothing. It keeps only hashes while the pages are read, and reads
 * again those that turn out to have a broken one.
 */
final class FragmentIndex {
  record Broken(int page, int target, String name) {}

  private final Urls urls;

  /** Null for a page whose ids are not known. */
  private final int[] @Nullable [] ids;

  /** For each page, a target and a hash for each fragment that it does not have itself. */
  private final long[][] uses;

  FragmentIndex(Urls urls) {
    this.urls = urls;
    ids = new int[urls.pageCount()][];
    uses = new long[urls.pageCount()][];
  }

  /** On any thread. */
  void add(int page, PageContent content) {
    Fragments fragments = content.outline().fragments();
    ids[page] = fragments == null ? null : fragments.ids().toIntArray();
    uses[page] =
        usesOf(content).stream()
            .mapToLong(use -> packed(use, content))
            .filter(use -> target(use) == page ? isBroken(use) : target(use) != Urls.UNKNOWN)
            .toArray();
  }

  /** Once all pages are added. */
  List<Broken> broken(IntFunction<PageContent> pages) {
    List<Broken> broken = new ArrayList<>();
    for (int page = 0; page < uses.length; page++) {
      if (Arrays.stream(uses[page]).anyMatch(this::isBroken)) {
        PageContent content = pages.apply(page);
        for (Fragments.Use use : usesOf(content)) {
          long packed = packed(use, content);
          if (isBroken(packed)) {
            broken.add(new Broken(page, target(packed), use.name()));
          }
        }
      }
    }
    return broken;
  }

  private static List<Fragments.Use> usesOf(PageContent content) {
    Fragments fragments = content.outline().fragments();
    return fragments == null ? List.of() : fragments.uses();
  }

  /** A link that is redirected is not judged, as the redirect may bring its own fragment. */
  private long packed(Fragments.Use use, PageContent content) {
    int target = urls.id(content.targets().get(use.target()));
    return (long) (target < urls.pageCount() ? target : Urls.UNKNOWN) << Integer.SIZE
        | Fragments.hash(use.name());
  }

  private static int target(long use) {
    return (int) (use >> Integer.SIZE);
  }

  private boolean isBroken(long use) {
    int[] known = target(use) == Urls.UNKNOWN ? null : ids[target(use)];
    return known != null && !IntSets.contains(known, (int) use);
  }
}
