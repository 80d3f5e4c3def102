package lsg.detect.subsites;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import lsg.detect.roles.Roles;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.page.PercentEncoding;
import lsg.model.site.Hint;
import lsg.model.site.Site;

/**
 * Names a subsite that no main menu names: by the anchor text that leads to it from outside, or
 * else by its entry's heading or title.
 */
final class Names {
  private static final int MAX_LENGTH = 60;

  /** A text that less often than this leads to the entry is a general one, such as "Read more". */
  private static final double MIN_SPECIFICITY = 0.25;

  /** A heading or the end of a title that more pages have is the site's. */
  private static final int MAX_SHARED = 10;

  private static final Pattern PICTURE =
      Pattern.compile("(?i)\\blogo\\b|\\.(?:png|jpe?g|gif|svg|webp|html?)$");
  private static final Pattern ARROWS =
      Pattern.compile("^[\\s<>«»‹›←→▸▾▼►•·|]+|[\\s>»›→▸▾▼►•·|:]+$|\\s\\+$");
  private static final Pattern FRONT =
      Pattern.compile("(?i)(?:/(?:index|default|contents)?)?(?:\\.\\w{3,5})?$");
  private static final Pattern SEPARATOR = Pattern.compile(" [-|–—·:»(\\[]+ ?");

  private final Site site;
  private final IntGraph linksTo;
  private final IntArrayList sources = new IntArrayList();
  private final IntArrayList links = new IntArrayList();
  private final Object2IntOpenHashMap<String> uses = new Object2IntOpenHashMap<>();
  private final Object2IntOpenHashMap<String> affixes = new Object2IntOpenHashMap<>();
  private final Object2IntOpenHashMap<String> titles = new Object2IntOpenHashMap<>();
  private final Object2IntOpenHashMap<String> headings = new Object2IntOpenHashMap<>();

  Names(Site site, Roles roles, BitSet entries) {
    this.site = site;
    int[] editions = new int[site.pageCount()];
    roles
        .navigation()
        .editions()
        .forEach(
            edition ->
                Arrays.stream(edition.pages()).forEach(page -> editions[page] = edition.front()));
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          if (!site.traits().has(link, Hint.PROSE)) {
            uses.addTo(site.texts().get(link), 1);
            if (entries.get(target)
                && editions[page] == editions[target]
                && !roles.navigation().pagerLinks().get(link)) {
              sources.add(page);
              links.add(link);
            }
          }
        });
    linksTo =
        IntGraph.of(links.size(), at -> new int[] {site.links().target(links.getInt(at))})
            .reversed(site.pageCount());
    site.titles()
        .forEach(
            title ->
                SEPARATOR
                    .matcher(title)
                    .results()
                    .forEach(
                        cut -> {
                          affixes.addTo(title.substring(cut.start()), 1);
                          affixes.addTo(title.substring(0, cut.end()), 1);
                        }));
    for (int page = 0; page < site.pageCount(); page++) {
      if (!roles.navigation().listings().isLater(page)) {
        titles.addTo(site.titles().get(page), 1);
        headings.addTo(site.features().get(page).heading(), 1);
      }
    }
  }

  /**
   * A text that the entry also calls itself comes first, then one that much of the site uses, then
   * the parent's word for it, and then the most usual one.
   */
  String of(int entry, int parent, int[] members) {
    Map<String, Integer> all = new HashMap<>();
    Map<String, Integer> outside = new LinkedHashMap<>();
    Set<String> onParent = new HashSet<>();
    String own =
        (site.titles().get(entry) + " " + site.features().get(entry).heading())
            .toLowerCase(Locale.ROOT);
    Predicate<String> isOwn =
        text -> own.contains(site.nesting().title(text).toLowerCase(Locale.ROOT));
    for (int at : linksTo.successors(entry)) {
      int link = links.getInt(at);
      String text = site.texts().get(link);
      all.merge(text, 1, Integer::sum);
      // A button says what to do, as in "Start shopping", where an item of a list says what is
      // there.
      if (!IntSets.contains(members, sources.getInt(at))
          && (isOwn.test(text)
              || site.traits().has(link, Hint.ITEM)
              || site.traits().has(link, Hint.NAVIGATION)
              || !hasOwnHeading(entry))) {
        outside.merge(text, 1, Integer::sum);
      }
      if (sources.getInt(at) == parent) {
        onParent.add(text);
      }
    }
    return outside.keySet().stream()
        .filter(
            text ->
                site.nesting().title(text).length() <= MAX_LENGTH
                    && !PICTURE.matcher(text).find()
                    && text.codePoints().anyMatch(Character::isLetter))
        .filter(
            text ->
                all.getOrDefault(text, 0) >= MIN_SPECIFICITY * uses.getInt(text)
                    || site.titles().get(entry).contains(text))
        .max(
            Comparator.<String, Boolean>comparing(isOwn::test)
                .thenComparing(
                    text -> 4 * outside.getOrDefault(text, 0) > site.pageCount() - members.length)
                .thenComparing(onParent::contains)
                .thenComparing(text -> all.getOrDefault(text, 0)))
        .filter(
            text ->
                isOwn.test(text)
                    || !hasOwnHeading(entry)
                    || text.length() <= site.features().get(entry).heading().length())
        .map(
            text ->
                text.length() <= MAX_LENGTH && own.contains(text.toLowerCase(Locale.ROOT))
                    ? text
                    : site.nesting().title(text))
        .orElseGet(() -> title(entry));
  }

  static String withoutArrows(String name) {
    String bare = ARROWS.matcher(name).replaceAll("");
    return bare.isEmpty() ? name : bare;
  }

  private boolean hasOwnHeading(int page) {
    String heading = site.features().get(page).heading();
    return !heading.isEmpty() && heading.length() <= MAX_LENGTH && isRare(headings.getInt(heading));
  }

  private boolean isRare(int pages) {
    return pages <= MAX_SHARED && 2 * pages <= site.pageCount();
  }

  /**
   * A page's title without a start or an ending that many titles share; its heading if that is
   * shorter, or the title is the site's.
   */
  private String title(int page) {
    String whole = site.titles().get(page);
    if (whole.isEmpty() || !isRare(titles.getInt(whole))) {
      return hasOwnHeading(page)
          ? site.features().get(page).heading()
          : lastName(site.urls().relative(page));
    }
    List<MatchResult> cuts = SEPARATOR.matcher(whole).results().toList();
    int end =
        cuts.stream()
            .mapToInt(MatchResult::start)
            .filter(at -> !isRare(affixes.getInt(whole.substring(at))))
            .findFirst()
            .orElse(whole.length());
    int start =
        cuts.stream()
            .mapToInt(MatchResult::end)
            .filter(at -> at < end && !isRare(affixes.getInt(whole.substring(0, at))))
            .findFirst()
            .orElse(0);
    String title = whole.substring(start, end);
    String heading = site.features().get(page).heading();
    return hasOwnHeading(page) && heading.length() < title.length() ? heading : title;
  }

  /** The last name in a page's path that is not that of any folder's front page. */
  private static String lastName(String path) {
    String named = FRONT.matcher(PercentEncoding.normalise(path)).replaceFirst("");
    String name = named.substring(named.lastIndexOf('/') + 1);
    return name.isEmpty() ? path : PercentEncoding.decode(name).replaceAll("[-_]+", " ");
  }
}
