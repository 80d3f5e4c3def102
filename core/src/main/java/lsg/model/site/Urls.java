package lsg.model.site;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Numbers the URLs of a site: pages first, then other targets on its host, then external ones, each
 * in the order of their text. All later orders rest on this one, so no result depends on the order
 * in which pages were read.
 */
public final class Urls {
  public static final int UNKNOWN = -1;

  private final String base;
  private final List<String> urls = new ArrayList<>();
  private final Object2IntOpenHashMap<String> ids = new Object2IntOpenHashMap<>();
  private final int pageCount;
  private final int internalCount;
  private final int[] destinations;

  public Urls(
      String base,
      Collection<String> pages,
      Collection<String> internal,
      Collection<String> external,
      Map<String, String> redirects) {
    this.base = base;
    Stream.of(pages, internal, external)
        .forEach(group -> group.stream().sorted().forEach(urls::add));
    pageCount = pages.size();
    internalCount = pageCount + internal.size();
    ids.defaultReturnValue(UNKNOWN);
    urls.forEach(url -> ids.put(url, ids.size()));
    int[] next = IntStream.range(0, urls.size()).toArray();
    redirects.forEach((from, to) -> next[id(from)] = id(to));
    destinations = ends(next);
  }

  /** Follows each chain once. Whatever leads into a loop ends where it starts. */
  private static int[] ends(int[] next) {
    int loop = -1;
    int open = -2;
    int[] ends = new int[next.length];
    Arrays.setAll(ends, id -> next[id] == id ? id : open);
    var chain = new IntArrayList();
    for (int start = 0; start < next.length; start++) {
      int at = start;
      for (; ends[at] == open; at = next[at]) {
        ends[at] = loop;
        chain.push(at);
      }
      while (!chain.isEmpty()) {
        ends[chain.popInt()] = ends[at];
      }
    }
    Arrays.setAll(ends, id -> ends[id] == loop ? id : ends[id]);
    return ends;
  }

  public String base() {
    return base;
  }

  public int size() {
    return urls.size();
  }

  public int pageCount() {
    return pageCount;
  }

  /** How many URLs are on the site's own host, the pages included. */
  public int internalCount() {
    return internalCount;
  }

  public String url(int id) {
    return urls.get(id);
  }

  /** A URL without the site's base, which stays the same when the site moves. */
  public String relative(int id) {
    return relative(url(id), base);
  }

  public static String relative(String url, String base) {
    return url.startsWith(base) ? url.substring(base.length()) : url;
  }

  public int id(String url) {
    return ids.getInt(url);
  }

  public boolean isInternal(int id) {
    return id != UNKNOWN && (id < internalCount || url(id).startsWith(base));
  }

  /** The page that a URL leads to, or {@link #UNKNOWN}. */
  public int pageBehind(String url) {
    int end = destination(url);
    return end < pageCount ? end : UNKNOWN;
  }

  /** The page that a user means by a URL, or by a path from the site's base. */
  public int page(String name) {
    return names()
        .find(name)
        .map(this::destination)
        .orElseThrow(() -> PageNames.unknown(name, base, urls.subList(0, pageCount)));
  }

  /** Finds the URLs that many names mean. Each is a page, or redirects to one. */
  public PageNames<Integer> names() {
    return new PageNames<>(
        base,
        url -> Optional.of(id(url)).filter(id -> pageBehind(url) != UNKNOWN),
        () -> urls.subList(0, internalCount));
  }

  /** Where a URL leads once redirects are followed, or {@link #UNKNOWN}. */
  public int destination(String url) {
    return destination(id(url));
  }

  public int destination(int id) {
    return id == UNKNOWN ? UNKNOWN : destinations[id];
  }
}
