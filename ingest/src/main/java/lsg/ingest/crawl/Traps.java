package lsg.ingest.crawl;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import lsg.ingest.capture.Spelling;
import lsg.ingest.source.Problem;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the parts of a site that have no end. Most rules apply only to the links of a stale
 * page: one that is like an earlier page but for its digits, as an empty month is like last year's.
 */
final class Traps {
  static final Set<Problem> PROBLEMS =
      Set.of(Problem.CALENDAR, Problem.REPEATING_PATH, Problem.FACETS, Problem.ENDLESS_CHAIN);

  private static final int MAX_CHAIN = 2_000;
  private static final int STALE_WEIGHT = 10;
  private static final int MAX_STALE_DATES = 100;
  private static final int MAX_STALE_REPEATS = 2;
  private static final int MAX_SAME_SEGMENT = 4;
  private static final int FREE_COMBINATIONS = 100;
  private static final int COMBINATIONS_PER_VALUE = 2;

  private static final Pattern DATE =
      Pattern.compile(
          "(?i)(?<![a-z\\d])(?:1[6-9]|2[0-4])\\d\\d(?:[-/_.]w?[0-5]?\\d|(?:0[1-9]|1[0-2])(?:[0-3]\\d)?)(?!\\d)"
              + "|[?&][\\w%]{0,30}?(?:year|month|week|date|day)[\\w%]{0,30}=-?\\d"
              + "|cal[ae]nd[ae]r\\D{0,40}\\d");
  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern SLASH = Pattern.compile("/");
  private static final Pattern VALUE_GAP = Pattern.compile("(?i)[?&;,|]|%2C|%7C");

  /**
   * What the pages on the way to a URL were like.
   *
   * @param length their number, with the stale ones weighted
   * @param stale whether the last was stale
   * @param echo whether the last was its own referrer's very bytes, in another folder
   */
  record History(int length, boolean stale, boolean echo, long digest, @Nullable WebUrl last) {
    static final History START = new History(0, false, false, 0, null);
  }

  /** The values that the queries of one path have had, and how many brought no new one. */
  private static final class Facets {
    final Set<String> values = new HashSet<>();
    int combinations;
  }

  private final LongSet likenesses = new LongOpenHashSet();
  private final Map<String, Integer> staleDates = new HashMap<>();
  private final Set<String> numbered = new HashSet<>();
  private final Map<String, Facets> facets = new HashMap<>();

  /** The trail of the links on a page that has just been read. */
  History extend(QueuedUrl queued, long digest, long likeness) {
    History history = queued.history();
    WebUrl last = history.last();
    boolean stale = !likenesses.add(likeness);
    boolean echo =
        last != null
            && digest == history.digest()
            && queued.url().folder().length() > last.folder().length()
            && !Spelling.stem(queued.url()).equals(Spelling.stem(last));
    return new History(
        history.length() + (stale ? STALE_WEIGHT : 1), stale, echo, digest, queued.url());
  }

  /** The trap that a new URL seems to be part of. If there is none, the URL is counted as taken. */
  Optional<Problem> check(QueuedUrl queued) {
    History history = queued.history();
    if (history.length() > MAX_CHAIN) {
      return Optional.of(Problem.ENDLESS_CHAIN);
    }
    if (repeats(queued.url(), history)) {
      return Optional.of(Problem.REPEATING_PATH);
    }
    if (history.stale() && isOneDateTooMany(queued.url())) {
      return Optional.of(Problem.CALENDAR);
    }
    return isOneCombinationTooMany(queued.url()) ? Optional.of(Problem.FACETS) : Optional.empty();
  }

  private static boolean repeats(WebUrl url, History history) {
    if (history.echo()
        && history.last() != null
        && url.path().startsWith(history.last().folder())) {
      return true;
    }
    List<String> segments = SLASH.splitAsStream(url.path()).skip(1).toList();
    Set<String> distinct = new HashSet<>(segments);
    if (segments.size() - distinct.size() <= MAX_STALE_REPEATS) {
      return false;
    }
    List<String> names = segments.stream().filter(name -> !DIGITS.matcher(name).matches()).toList();
    return (history.stale() && names.size() - new HashSet<>(names).size() > MAX_STALE_REPEATS)
        || names.stream().anyMatch(name -> Collections.frequency(names, name) > MAX_SAME_SEGMENT);
  }

  /** Where some numbers of a pattern are no dates, the others are ids that only look like them. */
  private boolean isOneDateTooMany(WebUrl url) {
    String text = url.path() + url.query();
    String pattern = DIGITS.matcher(text).replaceAll("0");
    if (!numbered.contains(pattern) && !DATE.matcher(text).find()) {
      numbered.add(pattern);
    }
    return !numbered.contains(pattern)
        && staleDates.merge(pattern, 1, Integer::sum) > MAX_STALE_DATES;
  }

  /** Pages that a query names bring new values. Facets only combine those that are known. */
  private boolean isOneCombinationTooMany(WebUrl url) {
    List<String> values =
        url.query().isEmpty() ? List.of() : VALUE_GAP.splitAsStream(url.query()).skip(1).toList();
    if (values.size() < 2) {
      return false;
    }
    Facets known = facets.computeIfAbsent(url.site() + url.path(), path -> new Facets());
    if (known.values.addAll(values)) {
      return false;
    }
    if (known.combinations >= FREE_COMBINATIONS + COMBINATIONS_PER_VALUE * known.values.size()) {
      return true;
    }
    known.combinations++;
    return false;
  }
}
