package lsg.insight.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.detect.subsites.SectionPaths;
import lsg.graph.Checkpoint;
import lsg.model.page.Texts;
import lsg.threads.Tasks;

/** What the checks have found on a site, from which a user's settings make the list. */
public record Audit(List<Finding> findings, List<DepthLevel> levels) {
  /** Runs the checks. A dead URL is reported by the first of them that meets it. */
  public static Audit of(AuditInput input, Executor executor, Checkpoint checkpoint) {
    var errorPages = new ErrorPages(input);
    Supplier<List<Fault>> ofLinks =
        Tasks.fork(executor, () -> ofLinks(input, errorPages, checkpoint));
    boolean partial = input.fetched().partial();
    var reach = new ReachChecks(input, errorPages);
    List<Fault> ofReach =
        partial
            ? List.of(
                Fault.of(
                    Flaw.PARTIAL_IMPORT,
                    "",
                    "Only a part of the site was read, so nothing is said of what cannot be reached."))
            : reach.run();
    List<DepthLevel> levels = partial ? List.of() : reach.levels();
    checkpoint.check();
    List<Fault> faults = new ArrayList<>(ofLinks.get());
    faults.addAll(
        PageChecks.deadEnds(
            input, page -> (partial || reach.isReached(page)) && !errorPages.isMisplaced(page)));
    faults.addAll(ofReach);
    unchecked(input).ifPresent(faults::add);
    checkpoint.check();
    return new Audit(
        FaultGroups.of(input, faults).stream().map(fault -> finding(fault, input)).toList(),
        levels);
  }

  private static List<Fault> ofLinks(
      AuditInput input, ErrorPages errorPages, Checkpoint checkpoint) {
    var tally = new Tally();
    new LinkChecks(input, errorPages, tally).run();
    checkpoint.check();
    new HeadChecks(input, tally).run();
    ListChecks.run(input, tally);
    LabelChecks.run(input, tally);
    checkpoint.check();
    List<Fault> faults = new ArrayList<>(tally.faults());
    faults.addAll(MenuChecks.run(input.classified(), input.roles()));
    faults.addAll(PageChecks.unindexedMenuItems(input));
    return faults;
  }

  private static Optional<Fault> unchecked(AuditInput input) {
    int[] urls =
        IntStream.range(input.pageCount(), input.site().urls().size())
            .filter(url -> input.fetched().resources().get(url).isUnchecked())
            .toArray();
    return Arrays.stream(urls)
        .limit(1)
        .mapToObj(
            first ->
                Fault.of(
                        Flaw.UNCHECKED,
                        input.url(first),
                        Texts.count(urls.length, "link target")
                            + " could not be judged: not fetched, or closed to robots. This is the first.")
                    .knownAs("")
                    .about(List.of()))
        .findFirst();
  }

  private static Finding finding(Fault fault, AuditInput input) {
    return Finding.of(
        fault,
        SectionPaths.common(Arrays.stream(fault.pages()).mapToObj(input.sections()::get)),
        input.rank(fault.pages()),
        Arrays.stream(fault.pages()).mapToObj(input::url).toList());
  }

  /** The findings that a user asks for: the gravest first, and then those that touch most. */
  public List<FindingRow> rows(AuditSettings settings) {
    return Stream.concat(findings.stream(), deepPages(settings.maxDepth()).stream())
        .filter(finding -> settings.includes(finding.check()))
        .sorted(Finding.ORDER)
        .map(Finding::row)
        .toList();
  }

  private Optional<Finding> deepPages(int maxDepth) {
    List<DepthLevel> deep = levels.stream().filter(level -> level.clicks() > maxDepth).toList();
    if (deep.isEmpty()) {
      return Optional.empty();
    }
    DepthLevel deepest = Collections.max(deep, Comparator.comparingInt(DepthLevel::clicks));
    List<String> pages = deep.stream().flatMap(level -> level.pages().stream()).sorted().toList();
    String detail =
        "It is "
            + deepest.clicks()
            + " clicks from home."
            + (pages.size() == 1
                ? ""
                : " In all, "
                    + Texts.count(pages.size(), "page")
                    + " are more than "
                    + maxDepth
                    + ".");
    return Optional.of(
        Finding.of(
            Fault.of(Flaw.DEEP_PAGE, deepest.pages().get(0), detail).knownAs("").about(pages),
            SectionPaths.common(deep.stream().map(DepthLevel::section)),
            deep.stream().mapToDouble(DepthLevel::rank).sum(),
            pages));
  }
}
