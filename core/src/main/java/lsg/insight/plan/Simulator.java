package lsg.insight.plan;

import java.util.List;
import lsg.Refusal;
import lsg.graph.Checkpoint;
import lsg.model.site.Urls;

/**
 * Works out what a site would be like after some changes. It edits the graph of links and ranks it
 * as the analysis does, so it costs two runs of PageRank. Sections stay as they are today. It is
 * for one thread.
 */
public final class Simulator {
  private final LinkModel model;
  private final SectionModel sections;
  private final PlanNames names;
  private final Checkpoint checkpoint;

  /** {@code base} is the URL from which users name pages. */
  public Simulator(String base, LinkModel model, SectionModel sections, Checkpoint checkpoint) {
    this.model = model;
    this.sections = sections;
    this.checkpoint = checkpoint;
    names = new PlanNames(base, model, sections);
  }

  public Simulation simulate(List<Change> changes) {
    Measures after = Measures.of(edit(changes), model, checkpoint);
    return new Simulation(
        model,
        sections,
        changes.isEmpty() ? after : Measures.of(edit(List.of()), model, checkpoint),
        after);
  }

  /** What each change does to the links, which needs no ranking. */
  public List<ChangeRow> describe(List<Change> changes) {
    return edit(changes).rows();
  }

  /** The changes that most shorten the way to deep pages, the best first. */
  public List<Suggestion> suggest(SuggestSettings settings) {
    if (model.home() == Urls.UNKNOWN) {
      throw new Refusal(
          "The site has no home page to count clicks from. Name one with 'lsg analyze --home'.");
    }
    return new Suggester(
            model, sections, names, changes -> edit(changes).graph(), settings, checkpoint)
        .suggest();
  }

  private EditedLinks edit(List<Change> changes) {
    return new EditedLinks(model, new Edit(model, sections, names, changes, checkpoint));
  }
}
