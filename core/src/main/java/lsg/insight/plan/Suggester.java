package lsg.insight.plan;

import static lsg.insight.plan.LinkModel.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import lsg.detect.subsites.SectionPaths;
import lsg.graph.Checkpoint;
import lsg.graph.Distances;
import lsg.graph.IntGraph;

/**
 * Chooses changes greedily: each is the one that saves the most clicks after those before it. A
 * link comes from the shallowest page above its target in the tree, and a menu item is the entry of
 * a section near the top. The gains that it reports are measured on the simulator's graphs.
 */
final class Suggester {
  /** The sections down to this level are fit for a main menu. */
  private static final int MENU_LEVELS = 2;

  /** A way to bring a page to a depth: a link from a page, or else an item in a menu. */
  private record Candidate(int page, int depth, int from, int menu) {}

  private final LinkModel model;
  private final SectionModel sections;
  private final PlanNames names;
  private final Function<List<Change>, IntGraph> simulator;
  private final SuggestSettings settings;
  private final Checkpoint checkpoint;
  private final IntGraph today;
  private final int[] depthsToday;
  private final double[] weights;

  Suggester(
      LinkModel model,
      SectionModel sections,
      PlanNames names,
      Function<List<Change>, IntGraph> simulator,
      SuggestSettings settings,
      Checkpoint checkpoint) {
    this.model = model;
    this.sections = sections;
    this.names = names;
    this.simulator = simulator;
    this.settings = settings;
    this.checkpoint = checkpoint;
    today = simulator.apply(List.of());
    depthsToday = depths(today);
    weights = new double[model.pageCount()];
    if (settings.visits() == null) {
      Arrays.fill(weights, 1);
    } else {
      settings
          .visits()
          .forEach((name, count) -> names.findPage(name).ifPresent(page -> weights[page] += count));
    }
    Arrays.setAll(weights, page -> depthsToday[page] > settings.maxDepth() ? weights[page] : 0);
  }

  List<Suggestion> suggest() {
    List<Suggestion> suggestions = new ArrayList<>();
    List<Change> plan = new ArrayList<>();
    IntGraph graph = today;
    int[] depths = depthsToday;
    while (plan.size() < settings.limit()) {
      Optional<Candidate> best =
          new Shortcuts(graph, depths, weights, checkpoint)
              .best(candidates(depths), Candidate::page, Candidate::depth);
      if (best.isEmpty()) {
        break;
      }
      Change change = change(best.get());
      plan.add(change);
      graph = simulator.apply(plan);
      depths = depths(graph);
      int[] alone = plan.size() == 1 ? depths : depths(simulator.apply(List.of(change)));
      int page = best.get().page();
      suggestions.add(
          new Suggestion(
              change.action().label(),
              change.target(),
              change.from(),
              change.menu(),
              gain(alone),
              gain(depths),
              IntStream.range(0, alone.length)
                  .filter(each -> weights[each] > 0 && alone[each] < depthsToday[each])
                  .count(),
              depthsToday[page],
              alone[page],
              why(best.get())));
    }
    return suggestions;
  }

  private int[] depths(IntGraph graph) {
    return Distances.from(graph, model.home());
  }

  private double gain(int[] depths) {
    return IntStream.range(0, depths.length)
        .mapToDouble(page -> weights[page] * (depthsToday[page] - depths[page]))
        .sum();
  }

  /** Links come first, so that the smaller change wins a tie. */
  private List<Candidate> candidates(int[] depths) {
    List<Candidate> candidates = new ArrayList<>();
    if (settings.only() != SuggestSettings.Kind.MENU_ITEMS) {
      addLinks(depths, candidates);
    }
    if (settings.only() != SuggestSettings.Kind.LINKS
        && model.menus().stream().anyMatch(MenuModel::isMain)) {
      addMenuItems(depths, candidates);
    }
    candidates.removeIf(each -> each.depth() >= depths[each.page()]);
    return candidates;
  }

  /** The home page is above every page, so it counts as related only to its own children. */
  private void addLinks(int[] depths, List<Candidate> candidates) {
    int[] parents = sections.parents();
    IntGraph children = IntGraph.grouping(parents.length, parents.length, page -> parents[page]);
    int[] sources = new int[parents.length];
    Arrays.fill(sources, NONE);
    var queue =
        new IntArrayList(
            IntStream.range(0, parents.length).filter(page -> parents[page] == NONE).toArray());
    for (int next = 0; next < queue.size(); next++) {
      int parent = queue.getInt(next);
      int above = sources[parent] == model.home() ? NONE : sources[parent];
      int source =
          depths[parent] != Distances.UNREACHED
                  && (above == NONE || depths[parent] <= depths[above])
              ? parent
              : above;
      for (int page : children.successors(parent)) {
        sources[page] = source;
        queue.add(page);
        if (source != NONE) {
          candidates.add(new Candidate(page, depths[source] + 1, source, NONE));
        }
      }
    }
  }

  private void addMenuItems(int[] depths, List<Candidate> candidates) {
    int[] menus = names.menus(null);
    Map<Integer, OptionalInt> nearest = new HashMap<>();
    for (SectionModel.Part part : sections.sections()) {
      if (part.level() <= MENU_LEVELS) {
        int menu = names.menuFor(part.entry(), menus);
        nearest
            .computeIfAbsent(
                menu,
                unused ->
                    Arrays.stream(model.menus().get(menu).pages())
                        .map(page -> depths[page])
                        .filter(depth -> depth != Distances.UNREACHED)
                        .min())
            .ifPresent(depth -> candidates.add(new Candidate(part.entry(), depth + 1, NONE, menu)));
      }
    }
  }

  private Change change(Candidate candidate) {
    String target = model.pages().get(candidate.page());
    return candidate.from() == NONE
        ? new Change(Action.ADD_MENU_ITEM, target, null, model.menus().get(candidate.menu()).id())
        : new Change(Action.ADD_LINK, target, model.pages().get(candidate.from()), null);
  }

  private String why(Candidate candidate) {
    int page = candidate.page();
    if (candidate.from() == NONE) {
      return "It is the entry of the section '%s'."
          .formatted(SectionPaths.belowTop(sections.pathOfPage(page)));
    }
    String title = model.titles().get(candidate.from());
    return "'%s' is %s."
        .formatted(
            title.isEmpty() ? model.pages().get(candidate.from()) : title,
            sections.parents()[page] == candidate.from() ? "its parent" : "above it in the tree");
  }
}
