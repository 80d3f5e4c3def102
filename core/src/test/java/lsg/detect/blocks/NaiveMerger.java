package lsg.detect.blocks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import lsg.model.site.Occurrence;
import lsg.model.site.Site;

/** The three merging rules over plain sets, comparing all pairs. */
final class NaiveMerger {
  /** {@code own} are the targets on the site's host. */
  private record Group(
      Set<Integer> own, Set<Integer> external, Set<Integer> containers, Set<Integer> paths) {
    Group copy() {
      return new Group(
          new TreeSet<>(own),
          new TreeSet<>(external),
          new TreeSet<>(containers),
          new TreeSet<>(paths));
    }

    void absorb(Group other) {
      own.addAll(other.own);
      external.addAll(other.external);
      containers.addAll(other.containers);
      paths.addAll(other.paths);
    }

    int[] ownArray() {
      return own.stream().mapToInt(Integer::intValue).toArray();
    }
  }

  private static final Comparator<Group> BY_TARGETS =
      Comparator.<Group>comparingInt(group -> -group.own.size())
          .thenComparing(Group::ownArray, Arrays::compare);

  private NaiveMerger() {}

  /** Each merged block as its targets, containers and paths. */
  static List<String> merge(Site site, double tau) {
    List<Group> groups = new ArrayList<>();
    for (Occurrence occurrence : site.occurrences()) {
      var group =
          new Group(
              new TreeSet<>(),
              new TreeSet<>(),
              Set.of(occurrence.page()),
              Set.of(occurrence.path()));
      for (int link = occurrence.from(); link < occurrence.to(); link++) {
        int target = site.links().target(link);
        (target < site.urls().internalCount() ? group.own : group.external).add(target);
      }
      if (!(group.own.equals(group.containers) && group.external.isEmpty())) {
        groups.add(group);
      }
    }
    groups = equal(expand(equal(groups)));
    groups.sort(
        Comparator.<Group>comparingInt(group -> -group.containers.size())
            .thenComparing(BY_TARGETS));
    return cluster(
            groups,
            (g, h) ->
                shared(g.own, h.own) > 0
                    && (double) shared(g.own, h.own) / g.own.size() > tau
                    && (double) shared(g.own, h.own) / h.own.size() > tau)
        .stream()
        .map(group -> union(group.own, group.external) + " " + group.containers + " " + group.paths)
        .toList();
  }

  private static List<Group> equal(List<Group> groups) {
    List<Group> whole =
        cluster(
            groups,
            (g, h) ->
                g.containers.size() == 1
                    && h.containers.size() == 1
                    && !g.own.isEmpty()
                    && !h.own.isEmpty()
                    && Collections.min(g.paths).equals(Collections.min(h.paths))
                    && union(g.own, g.containers).equals(union(h.own, h.containers)));
    return cluster(
        whole,
        (g, h) -> g.own.equals(h.own) && (!g.own.isEmpty() || g.external.equals(h.external)));
  }

  private static List<Group> expand(List<Group> groups) {
    groups.sort(BY_TARGETS);
    for (int at = 0; at < groups.size(); at++) {
      Group h = groups.get(at);
      for (Group g : groups.subList(at + 1, groups.size())) {
        if (shared(g.paths, h.paths) > 0
            && h.own.containsAll(g.own)
            && h.own.size() > g.own.size()
            && shared(g.own, h.containers) == 1) {
          h.own.removeAll(g.own);
          h.external.removeAll(g.external);
          g.containers.addAll(h.containers);
        }
      }
    }
    return groups;
  }

  /** Puts each into the first cluster whose first member it matches. */
  private static List<Group> cluster(
      List<Group> groups, java.util.function.BiPredicate<Group, Group> match) {
    List<Group> firsts = new ArrayList<>();
    List<Group> clusters = new ArrayList<>();
    for (Group group : groups) {
      int at = 0;
      while (at < firsts.size() && !match.test(firsts.get(at), group)) {
        at++;
      }
      if (at == firsts.size()) {
        firsts.add(group);
        clusters.add(group.copy());
      }
      clusters.get(at).absorb(group);
    }
    return clusters;
  }

  private static long shared(Set<Integer> one, Set<Integer> other) {
    return one.stream().filter(other::contains).count();
  }

  private static Set<Integer> union(Set<Integer> one, Set<Integer> other) {
    Set<Integer> union = new TreeSet<>(one);
    union.addAll(other);
    return union;
  }
}
