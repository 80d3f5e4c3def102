package lsg.insight.plan;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import lsg.insight.plan.PageEffect.Outcome;
import org.jspecify.annotations.Nullable;

/** A site before and after a plan. */
public final class Simulation {
  private final LinkModel model;
  private final SectionModel sections;
  private final Measures before;
  private final Measures after;

  Simulation(LinkModel model, SectionModel sections, Measures before, Measures after) {
    this.model = model;
    this.sections = sections;
    this.before = before;
    this.after = after;
  }

  /** Every page, in the order of the URLs. */
  public List<PageEffect> pages() {
    return IntStream.range(0, model.pageCount()).mapToObj(this::row).toList();
  }

  private PageEffect row(int page) {
    boolean stays = after.present().get(page);
    return new PageEffect(
        model.pages().get(page),
        before.depth(page),
        after.depth(page),
        before.pageRanks()[page],
        stays ? after.pageRanks()[page] : null,
        before.inLinks()[page],
        stays ? Long.valueOf(after.inLinks()[page]) : null,
        outcome(page).label(),
        model.titles().get(page),
        sections.pathOfPage(page));
  }

  private Outcome outcome(int page) {
    if (!after.present().get(page)) {
      return Outcome.REMOVED;
    }
    if (before.reaches(page) != after.reaches(page)) {
      return after.reaches(page) ? Outcome.REACHED : Outcome.UNREACHABLE;
    }
    int more = after.depths()[page] - before.depths()[page];
    return more == 0 ? Outcome.SAME : more < 0 ? Outcome.CLOSER : Outcome.DEEPER;
  }

  /** The whole site first, and each section before its children. */
  public List<SectionEffect> sections() {
    double[] pages = sums(page -> 1);
    List<@Nullable Double> depthsBefore = meanDepths(before);
    List<@Nullable Double> depthsAfter = meanDepths(after);
    double[] ranksBefore = sums(page -> before.pageRanks()[page]);
    double[] ranksAfter = sums(page -> after.pageRanks()[page]);
    double[] linksBefore = sums(page -> before.inLinks()[page]);
    double[] linksAfter = sums(page -> after.inLinks()[page]);
    Map<Outcome, double[]> outcomes = new EnumMap<>(Outcome.class);
    for (Outcome outcome : Outcome.values()) {
      outcomes.put(outcome, sums(page -> outcome(page) == outcome ? 1 : 0));
    }
    return IntStream.range(0, pages.length)
        .mapToObj(
            at -> {
              SectionModel.Part part = sections.sections().get(at);
              ToLongFunction<Outcome> count =
                  outcome -> (long) requireNonNull(outcomes.get(outcome))[at];
              return new SectionEffect(
                  part.path(),
                  (long) pages[at],
                  depthsBefore.get(at),
                  depthsAfter.get(at),
                  ranksBefore[at],
                  ranksAfter[at],
                  (long) linksBefore[at],
                  (long) linksAfter[at],
                  count.applyAsLong(Outcome.CLOSER),
                  count.applyAsLong(Outcome.DEEPER),
                  count.applyAsLong(Outcome.UNREACHABLE),
                  count.applyAsLong(Outcome.REACHED),
                  count.applyAsLong(Outcome.REMOVED),
                  part.id(),
                  part.name(),
                  part.level());
            })
        .toList();
  }

  private List<@Nullable Double> meanDepths(Measures measures) {
    double[] reached = sums(page -> measures.reaches(page) ? 1 : 0);
    double[] clicks = sums(page -> measures.reaches(page) ? measures.depths()[page] : 0);
    return IntStream.range(0, reached.length)
        .<@Nullable Double>mapToObj(at -> reached[at] == 0 ? null : clicks[at] / reached[at])
        .toList();
  }

  /** For each section, the sum over its pages and those of the sections below it. */
  private double[] sums(IntToDoubleFunction value) {
    double[] sums = new double[sections.sections().size()];
    for (int page = 0; page < model.pageCount(); page++) {
      sums[sections.sectionOfPage()[page]] += value.applyAsDouble(page);
    }
    for (int at = sums.length - 1; at > 0; at--) {
      sums[sections.sections().get(at).parent()] += sums[at];
    }
    return sums;
  }
}
