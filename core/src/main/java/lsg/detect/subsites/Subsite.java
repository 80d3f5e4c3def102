package lsg.detect.subsites;

import org.jspecify.annotations.Nullable;

/**
 * A part of a site.
 *
 * @param parent the id of the subsite that it is part of
 * @param pages the set of its own pages, without those of its descendants
 * @param members the set of its pages, with those of its descendants
 * @param epr the Entry Page Rank of its entry page
 * @param confidence from 0 to 1, how clearly its pages belong to it; null for the {@code scc}
 *     method
 */
public record Subsite(
    String id,
    Method method,
    @Nullable String parent,
    String name,
    int[] pages,
    int[] members,
    int entry,
    double epr,
    SubsiteEvidence evidence,
    @Nullable Double confidence) {

  public int size() {
    return members.length;
  }
}
