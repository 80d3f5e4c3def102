package lsg.detect.corrections;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import lsg.Refusal;
import lsg.detect.subsites.Subsite;
import lsg.detect.subsites.SubsiteEvidence;
import lsg.detect.tree.Evidence;
import lsg.detect.tree.SiteTree;
import lsg.graph.Checkpoint;
import lsg.model.site.Site;

/**
 * A site's tree and its nested subsites, as the detector found them and corrections changed them.
 */
public final class CorrectedMap {
  /** What the detector found. The subsites are the nested ones, each before its children. */
  private record Detected(
      Site site,
      SiteTree tree,
      List<Subsite> subsites,
      BiFunction<SiteTree, Checkpoint, List<Subsite>> describe) {
    Draft draft() {
      return new Draft(site, tree, subsites);
    }
  }

  private final Detected detected;
  private final SiteTree tree;
  private final List<Subsite> subsites;
  private final List<Effect> effects;

  private CorrectedMap(
      Detected detected, SiteTree tree, List<Subsite> subsites, List<Effect> effects) {
    this.detected = detected;
    this.tree = tree;
    this.subsites = subsites;
    this.effects = effects;
  }

  /** The map without corrections. {@code describe} gives the subsites of any tree of the site. */
  public static CorrectedMap detected(
      Site site,
      SiteTree tree,
      BiFunction<SiteTree, Checkpoint, List<Subsite>> describe,
      Checkpoint checkpoint) {
    List<Subsite> subsites = describe.apply(tree, checkpoint);
    return new CorrectedMap(
        new Detected(site, tree, subsites, describe), tree, subsites, List.of());
  }

  /** The map with these corrections in place of the ones it has. */
  public CorrectedMap with(List<Correction> corrections, Checkpoint checkpoint) {
    if (corrections.isEmpty() || detected.subsites().isEmpty()) {
      return new CorrectedMap(
          detected,
          detected.tree(),
          detected.subsites(),
          corrections.stream()
              .map(each -> new Effect(each, false, "The site has no pages."))
              .toList());
    }
    Draft draft = detected.draft();
    var witness = new CorrectionWitness(detected.site(), draft);
    List<Effect> heard = new ArrayList<>();
    for (Correction correction : corrections) {
      checkpoint.check();
      heard.add(witness.recall(correction));
    }
    var nodes = new IntArrayList();
    SiteTree corrected = detected.tree().with(draft.pages(), draft.whole(nodes));
    List<Subsite> described = detected.describe().apply(corrected, checkpoint);
    return new CorrectedMap(
        detected,
        corrected,
        IntStream.range(0, nodes.size())
            .mapToObj(at -> asCorrected(described.get(at), draft, nodes.getInt(at)))
            .toList(),
        heard);
  }

  /** A user's name stands as it was typed, and a section that a user made is certain. */
  private static Subsite asCorrected(Subsite subsite, Draft draft, int node) {
    boolean split = draft.isSplit(node);
    return new Subsite(
        subsite.id(),
        subsite.method(),
        subsite.parent(),
        draft.isNamed(node) ? draft.name(node) : subsite.name(),
        subsite.pages(),
        subsite.members(),
        subsite.entry(),
        subsite.epr(),
        split
            ? new SubsiteEvidence(Evidence.CORRECTION.label(), new Int2IntOpenHashMap())
            : subsite.evidence(),
        split ? Double.valueOf(1) : subsite.confidence());
  }

  /**
   * Its corrections and a new one, in the words that outlast an import. Refuses one that does not
   * fit.
   */
  public List<Correction> correctionsAnd(Correction added) {
    if (subsites.isEmpty()) {
      throw new Refusal("The site has no pages.");
    }
    Draft draft = detected.draft();
    var witness = new CorrectionWitness(detected.site(), draft);
    List<Correction> all = new ArrayList<>(corrections());
    all.forEach(witness::recall);
    var nodes = new IntArrayList();
    draft.whole(nodes);
    Map<String, Integer> ids = new HashMap<>();
    for (int at = 0; at < nodes.size(); at++) {
      ids.put(subsites.get(at).id(), nodes.getInt(at));
      draft.name(nodes.getInt(at), subsites.get(at).name());
    }
    all.add(witness.enter(added, ids));
    return all;
  }

  public SiteTree tree() {
    return tree;
  }

  public List<Subsite> subsites() {
    return subsites;
  }

  public List<Effect> effects() {
    return effects;
  }

  public List<Correction> corrections() {
    return effects.stream().map(Effect::correction).toList();
  }
}
