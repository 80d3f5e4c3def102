package lsg.detect.languages;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.detect.blocks.Classified;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.Hint;
import lsg.model.site.LanguageNames;
import lsg.model.site.Site;
import lsg.model.site.Urls;

/**
 * Divides a site into its editions: one for each language that it offers. A page's language is that
 * of its folder, such as {@code /de/}, else the one that it declares. A language counts only if the
 * site links to it as one, or keeps it in such a folder, since templates often declare a wrong one.
 */
public final class Languages {
  private static final Pattern FOLDER =
      Pattern.compile("(?:[^/]*\\.\\w+/)?([a-zA-Z]{2}(?:[-_][a-zA-Z]{2,4})?)(?:/|\\.\\w+$|$)");
  private static final Set<String> CODES = Set.of(Locale.getISOLanguages());

  private static final int MIN_PAGES = 4;

  private final Site site;
  private final IntGraph sources;
  private final String[] tags;

  /** The pages that a page in another language offers as a translation. */
  private final BitSet offered = new BitSet();

  private final Map<String, Integer> inFolders = new HashMap<>();

  private Languages(Classified classified) {
    site = classified.site();
    sources = classified.links().sources();
    tags = new String[site.pageCount()];
  }

  /** The edition of the home page comes first. */
  public static List<Edition> of(Classified classified, int home) {
    var languages = new Languages(classified);
    languages.tagPages();
    languages.findOffers();
    return languages.editions(home);
  }

  private void tagPages() {
    String[] folders = new String[tags.length];
    String[] rests = new String[tags.length];
    Set<String> confirmed = new HashSet<>();
    for (int page = 0; page < tags.length; page++) {
      Matcher folder = FOLDER.matcher(site.urls().relative(page));
      folders[page] = folder.lookingAt() ? tag(folder.group(1)) : "";
      rests[page] =
          site.urls().relative(page).substring(folders[page].isEmpty() ? 0 : folder.end());
      tags[page] = tag(site.features().get(page).language());
      if (!folders[page].isEmpty() && primary(folders[page]).equals(primary(tags[page]))) {
        confirmed.add(folders[page]);
      }
    }
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          if (!folders[target].isEmpty()
              && !folders[target].equals(folders[page])
              && isSwitch(link)) {
            confirmed.add(folders[target]);
          }
        });
    confirmed.addAll(translatedFolders(folders, rests));
    for (int page = 0; page < tags.length; page++) {
      if (confirmed.contains(folders[page])) {
        tags[page] = folders[page];
        inFolders.merge(tags[page], 1, Integer::sum);
      }
    }
  }

  /**
   * The folders most of whose pages have a twin outside: one with the same path there, and another
   * title.
   */
  private Set<String> translatedFolders(String[] folders, String[] rests) {
    Map<String, Integer> firsts = new HashMap<>();
    var twins = new BitSet();
    for (int page = 0; page < folders.length; page++) {
      Integer first = firsts.putIfAbsent(rests[page], page);
      if (first != null && !site.titles().get(first).equals(site.titles().get(page))) {
        twins.set(first);
        twins.set(page);
      }
    }
    var balance = new Object2IntOpenHashMap<String>();
    IntStream.range(0, folders.length)
        .forEach(page -> balance.addTo(folders[page], twins.get(page) ? 1 : -1));
    // The code of a country, as in /ch/, may spell a rare language too.
    return balance.keySet().stream()
        .filter(
            folder ->
                balance.getInt(folder) >= MIN_PAGES && LanguageNames.contains(primary(folder)))
        .collect(Collectors.toSet());
  }

  private boolean isSwitch(int link) {
    return isSwitch(site, link);
  }

  /** Whether a link offers a page in another language. */
  public static boolean isSwitch(Site site, int link) {
    return site.traits().has(link, Hint.LANGUAGE) || LanguageNames.contains(site.texts().get(link));
  }

  private void findOffers() {
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          if (!tags[page].equals(tags[target]) && isSwitch(link)) {
            offered.set(target);
          }
        });
    for (int page = 0; page < tags.length; page++) {
      for (int other : site.features().get(page).translations()) {
        offered.set(other, offered.get(other) || !tags[page].equals(tags[other]));
      }
    }
  }

  private List<Edition> editions(int home) {
    Map<String, IntList> byTag = new TreeMap<>();
    for (int page = 0; page < tags.length; page++) {
      if (page != home) {
        byTag.computeIfAbsent(tags[page], unused -> new IntArrayList()).add(page);
      }
    }
    byTag
        .entrySet()
        .removeIf(
            group ->
                group.getKey().isEmpty()
                    || group.getValue().size() < MIN_PAGES
                    || (2 * inFolders.getOrDefault(group.getKey(), 0) < group.getValue().size()
                        && group.getValue().intStream().noneMatch(offered::get)));
    if (home != Urls.UNKNOWN) {
      byTag
          .keySet()
          .removeIf(
              tag ->
                  !tag.equals(tags[home])
                      && primary(tag).equals(primary(tags[home]))
                      && !inFolders.containsKey(tag));
    }

    if (home != Urls.UNKNOWN) {
      byTag.values().removeIf(pages -> isEditionOfHome(pages, home, byTag.keySet()));
    }
    var rest = new BitSet();
    rest.set(0, tags.length);
    List<Edition> editions = new ArrayList<>();
    byTag.forEach(
        (tag, pages) -> {
          if (pages.size() < tags.length - MIN_PAGES) {
            int front = front(pages, home);
            boolean regional =
                byTag.keySet().stream()
                        .anyMatch(
                            other -> !other.equals(tag) && primary(other).equals(primary(tag)))
                    || (home != Urls.UNKNOWN
                        && primary(tags[home]).equals(primary(tag))
                        && !tags[home].equals(tag));
            editions.add(
                new Edition(
                    LanguageNames.ownName(regional ? tag : primary(spoken(tag, front))),
                    front,
                    pages.toIntArray()));
            pages.forEach(rest::clear);
          }
        });
    editions.add(0, new Edition("", home, rest.stream().toArray()));
    return editions;
  }

  /** A folder such as /br/ has the code of a country, if its front page declares pt-BR. */
  private String spoken(String folder, int front) {
    String declared = tag(site.features().get(front).language());
    return declared.endsWith("-" + folder) ? declared : folder;
  }

  private int linksFrom(IntList pages, int target) {
    return IntSets.overlap(pages.toIntArray(), sources.successors(target));
  }

  /**
   * The home page's translation, else the index of the language's folder, else the most linked
   * page.
   */
  private int front(IntList pages, int home) {
    int[] fromHome =
        home == Urls.UNKNOWN
            ? IntArrays.EMPTY_ARRAY
            : IntSets.union(
                List.of(
                    site.targetsOf(IntSets.filter(site.linksOn(home), this::isSwitch)),
                    site.features().get(home).translations()),
                set -> set);
    return pages
        .intStream()
        .boxed()
        .max(
            Comparator.<Integer, Boolean>comparing(page -> IntSets.contains(fromHome, page))
                .thenComparing(
                    page ->
                        site.urls()
                            .relative(page)
                            .matches("[a-zA-Z_-]{2,7}(?:/|/?(?:index)?\\.\\w+)?"))
                .thenComparing(page -> home != Urls.UNKNOWN && sources.hasEdge(page, home))
                .thenComparingInt(sources::degree))
        .orElseThrow();
  }

  private static String tag(String written) {
    String tag = written.toLowerCase(Locale.ROOT).replace('_', '-');
    return CODES.contains(primary(tag)) ? tag : "";
  }

  private static String primary(String tag) {
    int dash = tag.indexOf('-');
    return dash < 0 ? tag : tag.substring(0, dash);
  }

  /** A home page that only offers the languages belongs to none of them. */
  private boolean isEditionOfHome(IntList pages, int home, Set<String> all) {
    String tag = tags[pages.getInt(0)];
    boolean ledTo =
        IntSets.overlap(site.targetsOf(site.linksOn(home)), pages.toIntArray()) >= MIN_PAGES;
    if (tag.equals(tags[home])
        || (tags[home].isEmpty() && all.size() == 1 && 2 * pages.size() > tags.length)) {
      return ledTo || sources.degree(home) >= linksFrom(pages, front(pages, home)) / 2;
    }
    return ledTo && !all.contains(tags[home]) && tag.equals(primary(tags[home]));
  }
}
