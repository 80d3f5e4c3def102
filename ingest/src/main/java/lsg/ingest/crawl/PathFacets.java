package lsg.ingest.crawl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lsg.ingest.url.WebUrl;

/**
 * Recognises filters that are written into the path, as in {@code /shop/red/large/} or {@code
 * /shop/colour/red/size/l/}. A filter's value is what makes a known URL when it alone follows the
 * listing's path. A listing has facets once values are combined in threes about as often as in
 * pairs; languages, routes and comparisons combine only in pairs.
 */
final class PathFacets {
  private static final int MIN_TRIPLES = 12;
  private static final int MAX_SEGMENTS = 10;
  private static final Pattern GAP = Pattern.compile("(?i)[/,+]|%2C");
  private static final Pattern VERSION =
      Pattern.compile("v\\d.*|\\d+\\.[\\dx.]+|latest|stable|next|dev");

  private static final class Listing {
    int pairs;
    int triples;

    /** Whether a value follows itself, as in a tree that has the same names on each level. */
    boolean tree;

    boolean hasFacets() {
      return !tree && triples >= MIN_TRIPLES && 2 * triples >= pairs;
    }
  }

  private final Set<List<String>> known = new HashSet<>();
  private final Map<List<String>, Listing> listings = new HashMap<>();

  /** Notes a URL that the crawl will visit. */
  void add(WebUrl url) {
    List<String> path = segments(url);
    if (known.add(path)) {
      for (int end = 0; end < path.size() - 1; end++) {
        List<List<String>> values = values(path, end, end);
        if (values.size() > 1) {
          Listing listing = listings.computeIfAbsent(path.subList(0, end), unused -> new Listing());
          listing.tree |= values.stream().distinct().count() < values.size();
          listing.pairs += values.size() == 2 ? 1 : 0;
          listing.triples += values.size() > 2 ? 1 : 0;
        }
      }
    }
  }

  /** Whether a URL combines values of a listing that has facets. */
  boolean isCombination(WebUrl url) {
    List<String> path = listings.isEmpty() ? List.of() : segments(url);
    return IntStream.range(0, path.size())
        .anyMatch(
            end -> {
              Listing listing = listings.get(path.subList(0, end));
              return listing != null && listing.hasFacets() && values(path, end, end).size() > 1;
            });
  }

  /** The most values, each of one or two segments, that follow each other from a place on. */
  private List<List<String>> values(List<String> path, int listingEnd, int from) {
    List<List<String>> most = List.of();
    for (int to = from + 1;
        to <= Math.min(path.size(), from + 2)
            && most.size() < 2
            && !VERSION.matcher(path.get(from)).matches();
        to++) {
      List<String> alone = new ArrayList<>(path.subList(0, listingEnd));
      alone.addAll(path.subList(from, to));
      if (known.contains(alone)) {
        List<List<String>> found = new ArrayList<>(values(path, listingEnd, to));
        found.add(path.subList(from, to));
        most = found.size() > most.size() ? found : most;
      }
    }
    return most;
  }

  private static List<String> segments(WebUrl url) {
    return GAP.splitAsStream(url.path())
        .filter(segment -> !segment.isEmpty())
        .limit(MAX_SEGMENTS)
        .toList();
  }
}
