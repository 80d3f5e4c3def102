package lsg.detect.subsites;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import lsg.detect.blocks.Classified;
import lsg.detect.ranks.Ranks;
import lsg.detect.roles.LinkBlocks;
import lsg.detect.roles.Roles;
import lsg.detect.tree.Evidence;
import lsg.detect.tree.PageTree;
import lsg.detect.tree.Section;
import lsg.detect.tree.SiteTree;
import lsg.graph.Checkpoint;
import lsg.graph.IntSets;
import lsg.model.site.ContentIds;
import org.jspecify.annotations.Nullable;

/**
 * The {@code nested} method: one subsite for the whole site, and one for each section of its tree.
 */
public final class NestedSubsites {
  private static final String WHOLE_SITE = "whole-site";

  private final Classified classified;
  private final Ranks ranks;
  private final PageTree tree;
  private final EntryPageRank epr;
  private final Checkpoint checkpoint;
  private final ContentIds ids;
  private final Supplier<Names> findNames;
  private final LinkBlocks blocks;
  private final List<Subsite> subsites = new ArrayList<>();
  private @Nullable Names names;

  private NestedSubsites(
      Classified classified,
      Roles roles,
      Ranks ranks,
      SiteTree siteTree,
      EntryPageRank epr,
      Checkpoint checkpoint) {
    this.classified = classified;
    this.ranks = ranks;
    this.epr = epr;
    this.checkpoint = checkpoint;
    tree = siteTree.pages();
    ids = new ContentIds(classified.site().urls());
    var entries = new BitSet();
    siteTree.whole().withDescendants().forEach(section -> entries.set(section.entry()));
    findNames = () -> new Names(classified.site(), roles, entries);
    blocks = roles.ofLinks();
  }

  public static List<Subsite> find(
      Classified classified,
      Roles roles,
      Ranks ranks,
      SiteTree tree,
      EntryPageRank epr,
      Checkpoint checkpoint) {
    var finder = new NestedSubsites(classified, roles, ranks, tree, epr, checkpoint);
    if (classified.site().pageCount() > 0) {
      finder.add(tree.whole(), null);
    }
    return finder.subsites;
  }

  private void add(Section section, @Nullable String parent) {
    int[] members = section.members();
    List<EntryPageRank.Score> scores = epr.rank(members, classified.links(), ranks, checkpoint);
    // A site without a home page is entered through the best of its topmost pages.
    boolean homeless = !tree.isPage(section.entry());
    EntryPageRank.Score score =
        scores.stream()
            .filter(
                each ->
                    (homeless ? tree.parentPage(members[each.member()]) : members[each.member()])
                        == section.entry())
            .findFirst()
            .orElseThrow();
    int entry = members[score.member()];
    String id = ids.next(Method.NESTED.label(), entry);
    String name =
        parent == null
            ? classified.site().name(entry)
            : section.name().isEmpty()
                ? names().of(entry, tree.parent(entry), members)
                : section.name();
    SubsiteEvidence evidence =
        parent == null
            ? new SubsiteEvidence(WHOLE_SITE, new Int2IntOpenHashMap())
            : evidence(section, members);
    subsites.add(
        new Subsite(
            id,
            Method.NESTED,
            parent,
            parent == null ? name : Names.withoutArrows(name),
            IntSets.of(section.pages().toIntArray()),
            members,
            entry,
            score.epr(),
            evidence,
            parent == null ? 1 : confidence(section, members)));
    section.children().forEach(child -> add(child, id));
  }

  /** They take a pass over all links, which a corrected tree with its names can do without. */
  private Names names() {
    if (names == null) {
      names = findNames.get();
    }
    return names;
  }

  /** The mean, over its pages, of how clearly the branch that each is in was placed in it. */
  private double confidence(Section section, int[] members) {
    double sum = 0;
    for (int page : members) {
      int branch = page;
      while (branch != section.top()
          && tree.parentPage(branch) != section.entry()
          && IntSets.contains(members, tree.parentPage(branch))) {
        branch = tree.parentPage(branch);
      }
      sum += tree.confidence(branch);
    }
    return Math.round(100 * sum / members.length) / 100.0;
  }

  /** Goes by how the entry's own children were placed. */
  private SubsiteEvidence evidence(Section section, int[] members) {
    var pagesByBlock = new Int2IntOpenHashMap();
    if (section.caption().isPresent()) {
      pagesByBlock.put(blocks.index(section.caption().get().link()), members.length);
      return SubsiteEvidence.of(Evidence.MENU_HEADING.label(), pagesByBlock);
    }
    if (!tree.isPage(section.top()) || tree.evidence(section.top()) == Evidence.LANGUAGE) {
      return SubsiteEvidence.of(
          (tree.isPage(section.top()) ? Evidence.LANGUAGE : Evidence.MENU_HEADING).label(),
          pagesByBlock);
    }
    int[] children = IntSets.filter(members, page -> tree.parentPage(page) == section.entry());
    List<Evidence> kinds =
        Arrays.stream(children)
            .mapToObj(tree::evidence)
            .filter(kind -> kind != Evidence.PAGER)
            .toList();
    Evidence usual =
        kinds.isEmpty()
            ? Evidence.PAGER
            : Collections.max(
                List.of(Evidence.values()),
                Comparator.comparingInt(kind -> Collections.frequency(kinds, kind)));
    for (int page : children) {
      if (tree.evidence(page) == usual && tree.link(page) != PageTree.NO_LINK) {
        pagesByBlock.addTo(blocks.index(tree.link(page)), 1);
      }
    }
    return SubsiteEvidence.of(usual.label(), pagesByBlock);
  }
}
