package lsg.detect.subsites;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import lsg.detect.roles.Roles;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.Hint;
import lsg.model.site.Site;

/**
 * Names a subsite by the anchor text that leads to it from outside, or else by its entry's title.
 */
final class Names {
  private static final int MAX_LENGTH = 60;

  /** A text that less often than this leads to the entry is a general one, such as "Read more". */
  private static final double MIN_SPECIFICITY = 0.25;

  private static final Pattern LOGO = Pattern.compile("(?i)\\blogo\\b");
  private static final Pattern SEPARATOR = Pattern.compile(" [-|–—·:»(\\[]+ ?");

  private final Site site;
  private final IntGraph linksTo;
  private final IntArrayList sources = new IntArrayList();
  private final IntArrayList links = new IntArrayList();
  private final Object2IntOpenHashMap<String> uses = new Object2IntOpenHashMap<>();
  private final Object2IntOpenHashMap<String> endings = new Object2IntOpenHashMap<>();

  Names(Site site, Roles roles, BitSet entries) {
    this.site = site;
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          if (!site.traits().has(link, Hint.PROSE) && !roles.navigation().pagerLinks().get(link)) {
            uses.addTo(site.texts().get(link), 1);
            if (entries.get(target)) {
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
                    .forEach(cut -> endings.addTo(title.substring(cut.start()), 1)));
  }

  /** The parent's own word for the entry comes first, and then the most usual one. */
  String of(int entry, int parent, int[] members) {
    Map<String, Integer> all = new HashMap<>();
    Map<String, Integer> outside = new LinkedHashMap<>();
    Set<String> onParent = new HashSet<>();
    for (int at : linksTo.successors(entry)) {
      String text = site.texts().get(links.getInt(at));
      all.merge(text, 1, Integer::sum);
      if (!IntSets.contains(members, sources.getInt(at))) {
        outside.merge(text, 1, Integer::sum);
      }
      if (sources.getInt(at) == parent) {
        onParent.add(text);
      }
    }
    return outside.keySet().stream()
        .filter(
            text ->
                text.length() <= MAX_LENGTH
                    && !LOGO.matcher(text).find()
                    && text.codePoints().anyMatch(Character::isLetter))
        .filter(
            text ->
                all.getOrDefault(text, 0) >= MIN_SPECIFICITY * uses.getInt(text)
                    || site.titles().get(entry).contains(text))
        .max(
            Comparator.<String, Boolean>comparing(onParent::contains)
                .thenComparing(text -> all.getOrDefault(text, 0)))
        .orElseGet(() -> title(entry));
  }

  /** A page's title without the ending that most titles of the site share. */
  private String title(int page) {
    String title = site.name(page);
    return SEPARATOR
        .matcher(title)
        .results()
        .filter(cut -> 2 * endings.getInt(title.substring(cut.start())) > site.pageCount())
        .findFirst()
        .map(cut -> title.substring(0, cut.start()))
        .orElse(title);
  }
}
