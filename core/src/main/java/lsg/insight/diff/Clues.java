package lsg.insight.diff;

import static java.util.Objects.requireNonNull;
import static lsg.insight.diff.ComparedSite.NONE;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.page.Sketch;

/** Scores how alike an old and a new page are, and says in what. */
final class Clues {
  /** A run of letters or digits. In a script without spaces, each character is a word. */
  private static final Pattern WORD =
      Pattern.compile("[\\u3040-\\u9fff]|[\\p{L}\\p{M}\\p{N}&&[^\\u3040-\\u9fff]]+");

  /** A clue with less likeness is not named as a reason. */
  private static final double NOTABLE = 0.15;

  /** A text or a title with this much likeness is the same one. */
  private static final double CLEAR = 0.7;

  /** Below 1, so that the part of a text that an edit leaves counts for more than its share. */
  private static final double TEXT_EXPONENT = 0.7;

  /** What it costs two pages that their contents disagree. */
  private static final double CONTRADICTION = 0.6;

  /** The weight of a text that is long enough to differ from another by more than chance. */
  private static final double AMPLE_TEXT = 8;

  private final ComparedSite before;
  private final ComparedSite after;
  private final Map<Clue, Tokens> tokens = new EnumMap<>(Clue.class);
  private final Map<Clue, Neighbours> neighbours = new EnumMap<>(Clue.class);

  Clues(ComparedSite before, ComparedSite after) {
    this.before = before;
    this.after = after;
    tokens.put(Clue.TEXT, Tokens.of(texts(before), texts(after), Sketch.TOKENS));
    addWords(Clue.TITLE, site -> page -> site.page(page).title());
    addWords(Clue.HEADING, site -> page -> site.page(page).heading());
    addWords(Clue.URL_WORDS, site -> site::path);
    addWords(Clue.MENU_TEXT, Clues::menuTexts);
    addNeighbours(Clue.PARENT, Clues::parents);
    addNeighbours(Clue.LINKS, ComparedSite::links);
    addNeighbours(Clue.IN_LINKS, site -> site.links().reversed(site.size()));
  }

  private static IntGraph texts(ComparedSite site) {
    return IntGraph.of(
        site.size(),
        page -> Objects.requireNonNullElse(site.page(page).text(), Sketch.EMPTY).tokens());
  }

  private static IntFunction<String> menuTexts(ComparedSite site) {
    Map<String, String> texts = new HashMap<>();
    site.menuItems().stream()
        .filter(MenuItem::isInMenu)
        .forEach(item -> texts.putIfAbsent(item.target(), item.text()));
    return page -> texts.getOrDefault(site.path(page), "");
  }

  private static IntGraph parents(ComparedSite site) {
    return IntGraph.of(
        site.size(),
        page -> IntSets.filter(new int[] {site.page(page).parent()}, parent -> parent != NONE));
  }

  private void addWords(Clue clue, Function<ComparedSite, IntFunction<String>> texts) {
    var numbers = new Object2IntOpenHashMap<String>();
    Function<ComparedSite, IntGraph> words =
        site -> {
          IntFunction<String> text = texts.apply(site);
          return IntGraph.of(
              site.size(),
              page ->
                  IntSets.of(
                      WORD.matcher(text.apply(page).toLowerCase(Locale.ROOT))
                          .results()
                          .mapToInt(
                              word ->
                                  numbers.computeIfAbsent(word.group(), unused -> numbers.size()))
                          .toArray()));
        };
    IntGraph old = words.apply(before);
    IntGraph fresh = words.apply(after);
    tokens.put(clue, Tokens.of(old, fresh, numbers.size()));
  }

  private void addNeighbours(Clue clue, Function<ComparedSite, IntGraph> graph) {
    neighbours.put(clue, new Neighbours(graph.apply(before), graph.apply(after)));
  }

  /** Renews the clues of place for the pages that have no partner yet. */
  void learnFrom(Pairs pairs) {
    neighbours.forEach((clue, ties) -> tokens.put(clue, ties.tokens(pairs)));
  }

  double score(int old, int page) {
    double score = 0;
    // From 0 to 1: both have a text of their own, and next to nothing of it or of the title agrees.
    double contradiction = 1;
    for (Map.Entry<Clue, Tokens> each : tokens.entrySet()) {
      Clue clue = each.getKey();
      double likeness = each.getValue().likeness(old, page);
      if (clue == Clue.TEXT) {
        score += clue.weight * Math.pow(likeness, TEXT_EXPONENT);
        contradiction *=
            Math.min(1, each.getValue().lesserWeight(old, page) / AMPLE_TEXT)
                * Math.max(0, 1 - likeness / NOTABLE);
      } else {
        // Unrelated pages often share some words or neighbours, so a part counts for little.
        score += clue.weight * likeness * likeness;
        contradiction *= clue == Clue.TITLE ? Math.max(0, 1 - likeness / CLEAR) : 1;
      }
    }
    return score - CONTRADICTION * contradiction;
  }

  /** Such as "same text and title, similar links". */
  String reason(int old, int page) {
    List<String> same = new ArrayList<>();
    List<String> similar = new ArrayList<>();
    tokens.forEach(
        (clue, sets) -> {
          if (sets.likeness(old, page) >= NOTABLE) {
            (sets.areEqual(old, page) ? same : similar).add(clue.words);
          }
        });
    return Stream.of(Map.entry("same ", same), Map.entry("similar ", similar))
        .filter(group -> !group.getValue().isEmpty())
        .map(group -> group.getKey() + String.join(", ", group.getValue()))
        .collect(Collectors.joining("; "));
  }

  /**
   * Hashes by which a page's likes can be looked up: of each token, of each clue as a whole, and of
   * the text's tokens in twos, since on a large site many texts share a single one by chance.
   */
  int[] keys(Function<Tokens, IntGraph> side, int page) {
    var keys = new IntArrayList();
    tokens.forEach(
        (clue, sets) -> {
          int[] own = side.apply(sets).successors(page);
          for (int at = 0; at < own.length; at++) {
            keys.add(key(clue, own[at], 0));
            if (clue == Clue.TEXT && at > 0) {
              keys.add(key(clue, own[at], 1 + own[at - 1]));
            }
          }
          if (own.length > 1) {
            keys.add(key(clue, Arrays.hashCode(own), -1));
          }
        });
    return keys.toIntArray();
  }

  private static int key(Clue clue, int first, int second) {
    return (int)
        HashCommon.murmurHash3(
            HashCommon.murmurHash3((long) first << 32 ^ second) + clue.words.hashCode());
  }

  /** Whether two pages say enough of the same to be one, given that they share a URL. */
  boolean confirm(int old, int page) {
    Tokens titles = requireNonNull(tokens.get(Clue.TITLE));
    double title = titles.likeness(old, page);
    return title >= (titles.areEqual(old, page) ? NOTABLE : CLEAR)
        || requireNonNull(tokens.get(Clue.TEXT)).likeness(old, page) >= CLEAR;
  }
}
