package lsg.insight.audit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.graph.IntSets;
import lsg.graph.PageRank;

/**
 * Joins the faults that have one cause, or that are too many to read, from the likeliest cause on.
 */
final class FaultGroups {
  private static final int MIN_IN_FOLDER = 3;
  private static final int MIN_GROUP = 5;

  /** So many faults are joined although their cause is less sure to be one. */
  private static final int MIN_AMONG_OTHERS = 10;

  /** More findings than this of one flaw, on most of a site, are no list to work through. */
  private static final int MAX_SCATTERED = 20;

  private static final Pattern FILE_IN_OWN_FOLDER =
      Pattern.compile("(https?://[^?]+/)[^/?]+/[^/?]+(\\.(?!html?$)\\w{1,5})");

  private record Key(Flaw flaw, String where) {}

  private final AuditInput input;
  private final List<Fault> groups = new ArrayList<>();
  private List<Fault> single;

  private FaultGroups(AuditInput input, List<Fault> faults) {
    this.input = input;
    single = faults;
  }

  static List<Fault> of(AuditInput input, List<Fault> faults) {
    var grouping = new FaultGroups(input, faults);
    grouping.byCause();
    return Stream.concat(grouping.groups.stream(), grouping.single.stream())
        .collect(Collectors.groupingBy(Fault::flaw, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .flatMap(grouping::onceIfEverywhere)
        .toList();
  }

  private void byCause() {
    if (input.notes().assetFolders().isEmpty()) {
      join(
          fault -> new Key(fault.flaw(), fault.flaw() == Flaw.DEAD_ASSET ? "all" : ""),
          MIN_GROUP,
          (where, faults) ->
              group(
                  faults,
                  where,
                  "",
                  "None of the site's own images, scripts and styles exists",
                  "Publish them with the pages. If this copy leaves them out on purpose, skip this check."));
    }
    var folders = new MissingFolders(input);
    join(
        fault ->
            new Key(Flaw.DEAD_LINK, fault.flaw().isMissing() ? folders.around(fault.url()) : ""),
        MIN_IN_FOLDER,
        (folder, faults) ->
            group(
                faults,
                Wording.path(folder),
                folder,
                "Nothing that the site refers to in this folder exists",
                "Restore the folder, or correct or remove the references to it."));
    // The links of one page may share a label by chance, so the page comes before the place.
    join(
        fault ->
            new Key(
                fault.flaw(),
                fault.pages().length == 1 && !fault.flaw().isOfPage()
                    ? input.url(fault.pages()[0])
                    : ""),
        MIN_GROUP,
        (page, faults) ->
            group(faults, "on " + Wording.path(page), page, many(faults) + " on this page", ""));
    joinAlike(MIN_GROUP, Fault::place);
    joinAlike(
        MIN_GROUP,
        fault -> fault.flaw().isMissing() || fault.flaw().isOfPage() ? byName(fault.url()) : "");
    joinAlike(MIN_AMONG_OTHERS, fault -> fault.flaw().isMissing() ? byFolder(fault.url()) : "");
    joinAlike(MIN_AMONG_OTHERS, fault -> fault.flaw().isMissing() ? byType(fault.url()) : "");
    join(
        fault -> new Key(fault.flaw(), fault.flaw().isOfPage() ? "rest" : ""),
        MIN_AMONG_OTHERS,
        (key, faults) -> group(faults, key, "", many(faults), ""));
  }

  /** {@code likeness} says what faults have in common, in words that follow "all". */
  private void joinAlike(int least, Function<Fault, String> likeness) {
    join(
        fault -> new Key(fault.flaw(), likeness.apply(fault)),
        least,
        (alike, faults) -> group(faults, alike, "", many(faults) + ", all " + alike, ""));
  }

  /** Empty for the index of a folder. */
  private static String byName(String url) {
    String name = url.substring(MissingFolders.folderOf(url).length());
    return name.isEmpty() || name.startsWith("index.")
        ? ""
        : "named '" + Wording.readable(name) + "'";
  }

  /** Empty for the folder of the whole site. */
  private String byFolder(String url) {
    String folder = MissingFolders.folderOf(url);
    return input.site().urls().base().startsWith(folder) || Wording.path(folder).equals("/")
        ? ""
        : "in " + input.targets().shown(folder);
  }

  /** Downloads of one type often lie in a folder each. */
  private String byType(String url) {
    Matcher file = FILE_IN_OWN_FOLDER.matcher(url);
    return file.matches() && !byFolder(file.group(1)).isEmpty()
        ? file.group(2) + " files " + byFolder(file.group(1))
        : "";
  }

  /**
   * Takes the faults with the same key out of the single ones, if it names a place and they are
   * enough.
   */
  private void join(
      Function<Fault, Key> keyOf, int least, BiFunction<String, List<Fault>, Fault> group) {
    List<Fault> left = new ArrayList<>();
    single.stream()
        .collect(Collectors.groupingBy(keyOf, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (key, faults) -> {
              if (key.where().isEmpty() || faults.size() < least) {
                left.addAll(faults);
              } else {
                groups.add(group.apply(key.where(), faults));
              }
            });
    single = left;
  }

  /**
   * A notice is always one finding. A reference that is itself on most pages stays a finding of its
   * own, and so do a few groups.
   */
  private Stream<Fault> onceIfEverywhere(List<Fault> faults) {
    Flaw flaw = faults.get(0).flaw();
    boolean fewGroups = faults.stream().filter(Fault::isGroup).count() <= MAX_SCATTERED;
    Map<Boolean, List<Fault>> parts =
        faults.stream()
            .collect(
                Collectors.partitioningBy(
                    fault ->
                        flaw.isOfPage()
                            || !(isMost(fault.pages()) || (fewGroups && fault.isGroup()))));
    List<Fault> scattered = requireNonNull(parts.get(true));
    boolean most = isMost(IntSets.union(scattered, Fault::pages));
    boolean once = flaw.severity == Severity.NOTICE || most;
    if (!once || scattered.size() <= (flaw.isOfPage() ? 1 : MAX_SCATTERED)) {
      return faults.stream();
    }
    return Stream.concat(
        requireNonNull(parts.get(false)).stream(),
        Stream.of(
            group(
                scattered,
                "site",
                "",
                many(scattered) + (most && !flaw.isOfPage() ? " all over the site" : ""),
                "")));
  }

  private List<Fault> heaviestFirst(List<Fault> faults) {
    return faults.stream()
        .map(fault -> Map.entry(PageRank.orderOf(input.rank(fault.pages())), fault))
        .sorted(
            Map.Entry.<Long, Fault>comparingByKey()
                .reversed()
                .thenComparing(entry -> entry.getValue().url()))
        .map(Map.Entry::getValue)
        .toList();
  }

  private boolean isMost(int[] pages) {
    return pages.length >= MIN_GROUP && 2 * pages.length > input.pageCount();
  }

  /** What lies in a folder is named from there. */
  private String shown(String url, String holder) {
    return holder.endsWith("/") && url.startsWith(holder) && !url.equals(holder)
        ? Wording.readable(url.substring(holder.length()))
        : input.targets().shown(url);
  }

  private static String many(List<Fault> faults) {
    return Wording.number(faults.stream().mapToInt(fault -> Math.max(1, fault.urls().size())).sum())
        + " "
        + faults.get(0).flaw().many;
  }

  /** An empty URL stands for that of the weightiest fault, and an empty fix for its flaw's. */
  private Fault group(List<Fault> faults, String key, String url, String statement, String fix) {
    List<Fault> sorted = heaviestFirst(faults);
    Flaw flaw = Collections.min(faults, Comparator.comparing(Fault::flaw)).flaw();
    List<String> named =
        sorted.stream()
            .flatMap(
                fault -> fault.urls().isEmpty() ? Stream.of(fault.url()) : fault.urls().stream())
            .toList();
    Set<String> blocks = faults.stream().map(Fault::block).collect(Collectors.toSet());
    return new Fault(
        flaw,
        key,
        url.isEmpty() ? sorted.get(0).url() : url,
        named,
        statement + ": " + Wording.some(named, each -> shown(each, url)) + ".",
        fix.isEmpty() ? flaw.fix : fix,
        IntSets.union(faults, Fault::pages),
        "",
        blocks.size() == 1 ? sorted.get(0).block() : "");
  }
}
