package lsg.insight.plan;

import static lsg.insight.plan.Edit.KEPT;
import static lsg.insight.plan.LinkModel.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;

/** Carries out an edit in one pass over the links, and counts what each of its changes does. */
final class EditedLinks {
  private final LinkModel model;
  private final Edit edit;
  private final int[] placeRemovers;
  private final IntGraph stepsOnPage;

  /** For each target, the last page that was seen to link to it, and the change that ends that. */
  private final int[] lastSources;

  private final int[] removers;
  private final int[] lastEdited;
  private final long[] editedPages;
  private final long[] linkCounts;
  private final IntGraph graph;

  EditedLinks(LinkModel model, Edit edit) {
    this.model = model;
    this.edit = edit;
    int steps = edit.steps().size();
    placeRemovers = edit.placeRemovers();
    stepsOnPage =
        IntGraph.of(steps, step -> edit.steps().get(step).sources()).reversed(model.pageCount());
    lastSources = new int[model.pageCount()];
    removers = new int[model.pageCount()];
    lastEdited = new int[steps];
    editedPages = new long[steps];
    linkCounts = new long[steps];
    Arrays.fill(lastSources, NONE);
    Arrays.fill(lastEdited, NONE);
    graph = IntGraph.of(model.pageCount(), this::targetsOf);
  }

  private int[] targetsOf(int page) {
    int ownRemover = edit.pageRemover(page);
    noteEdit(ownRemover, page);
    IntList targets = linked(page, ownRemover);
    int[] steps = stepsOnPage.successors(page);
    for (int step : IntSets.filter(steps, each -> !edit.steps().get(each).action().adds())) {
      int target = edit.steps().get(step).page();
      removers[target] = Math.min(removers[target], step);
      noteEdit(step, page);
    }
    var kept = new IntArrayList(targets.size());
    for (int target : targets.toIntArray()) {
      if (removers[target] == KEPT) {
        kept.add(target);
      } else {
        linkCounts[removers[target]]--;
      }
    }
    for (int step :
        IntSets.filter(
            steps, each -> ownRemover == KEPT && edit.steps().get(each).action().adds())) {
      int target = edit.steps().get(step).page();
      noteEdit(step, page);
      if (target != page && (lastSources[target] != page || removers[target] != KEPT)) {
        lastSources[target] = page;
        removers[target] = KEPT;
        kept.add(target);
        linkCounts[step]++;
      }
    }
    return kept.toIntArray();
  }

  /**
   * The pages that a page links to today. Each is lost through the change that takes its last
   * place.
   */
  private IntList linked(int page, int ownRemover) {
    var targets = new IntArrayList(model.links().degree(page));
    for (int place : model.links().successors(page)) {
      int target = model.target(place);
      noteEdit(placeRemovers[place], page);
      if (target != page && model.isPage(target)) {
        int remover =
            Math.min(placeRemovers[place], Math.min(ownRemover, edit.pageRemover(target)));
        if (lastSources[target] != page) {
          lastSources[target] = page;
          removers[target] = remover;
          targets.add(target);
        }
        removers[target] = Math.max(removers[target], remover);
      }
    }
    return targets;
  }

  private void noteEdit(int step, int page) {
    if (step != KEPT && lastEdited[step] != page) {
      lastEdited[step] = page;
      editedPages[step]++;
    }
  }

  /** From each page to the other pages that it links to. A removed page has no edges. */
  IntGraph graph() {
    return graph;
  }

  int[] remainingPages() {
    return IntStream.range(0, model.pageCount())
        .filter(page -> edit.pageRemover(page) == KEPT)
        .toArray();
  }

  List<ChangeRow> rows() {
    return IntStream.range(0, linkCounts.length)
        .mapToObj(
            at -> {
              Edit.Step step = edit.steps().get(at);
              return new ChangeRow(
                  step.action().label(),
                  step.target(),
                  step.from(),
                  step.menu(),
                  editedPages[at],
                  linkCounts[at],
                  step.copies().isEmpty() ? null : String.join(" ", step.copies()));
            })
        .toList();
  }
}
