package lsg.study.evaluation;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lsg.detect.subsites.Method;

/** The candidates for entry pages that each method puts forward. */
public final class CandidatePool {
  public record Candidate(String url, List<String> methods) {}

  /** How many of one method's pages each method also has. */
  public record Overlap(
      String method, String description, long a, long b, long c, long d, long e, long f) {}

  private static final Pattern INDEX =
      Pattern.compile("(?i)[^?]*//[^?]*/(?:index|default)\\.[^/?]*");

  private final Map<Nominator, Set<String>> pages = new EnumMap<>(Nominator.class);

  public CandidatePool() {
    Arrays.stream(Nominator.values()).forEach(nominator -> pages.put(nominator, new HashSet<>()));
  }

  /** Takes in a page that a user has listed. */
  public void addListed(Nominator list, String url) {
    of(list).add(url);
  }

  /** Takes in a page of the site. Method C proposes those named as an index. */
  public void addPage(String url) {
    if (INDEX.matcher(url).matches()) {
      of(Nominator.C).add(url);
    }
  }

  /** Takes in the pages that a structural block targets, in order. Method D proposes the first. */
  public void addMenu(Stream<String> targets) {
    targets.findFirst().ifPresent(of(Nominator.D)::add);
  }

  /** Takes in a subsite. Methods E and F propose the entries of the two kinds. */
  public void addSubsite(Method method, String entry) {
    of(method == Method.NESTED ? Nominator.F : Nominator.E).add(entry);
  }

  /** By URL. A page that has been judged stays in, even if no method puts it forward any more. */
  public List<Candidate> candidates(List<Judgment> judgments) {
    SortedMap<String, List<String>> methods = new TreeMap<>();
    judgments.forEach(judgment -> methods.put(judgment.url(), new ArrayList<>()));
    pages.forEach(
        (nominator, urls) ->
            urls.forEach(
                url ->
                    methods
                        .computeIfAbsent(url, unused -> new ArrayList<>())
                        .add(nominator.label())));
    return methods.entrySet().stream()
        .map(page -> new Candidate(page.getKey(), page.getValue()))
        .toList();
  }

  public List<Overlap> overlap() {
    return Nominator.METHODS.stream().map(this::overlap).toList();
  }

  private Overlap overlap(Nominator method) {
    long[] both =
        pages.values().stream()
            .mapToLong(urls -> urls.stream().filter(of(method)::contains).count())
            .toArray();
    return new Overlap(
        method.label(), method.description(), both[0], both[1], both[2], both[3], both[4], both[5]);
  }

  /** Each method against each standard. */
  public List<Score> scores(List<Standard> standards) {
    return standards.stream()
        .flatMap(
            standard ->
                Nominator.METHODS.stream()
                    .map(method -> standard.score(method.label(), of(method))))
        .toList();
  }

  private Set<String> of(Nominator nominator) {
    return requireNonNull(pages.get(nominator));
  }
}
