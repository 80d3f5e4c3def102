package lsg.insight.diff;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;

/** The differences between two sites. */
public final class Diff {
  /**
   * {@code change} is added, removed or changed; {@code before} or {@code after} is null if absent.
   */
  public record Change(
      String kind,
      String change,
      String subject,
      @Nullable String before,
      @Nullable String after) {}

  private final List<Change> changes = new ArrayList<>();

  private Diff() {}

  public static List<Change> between(ComparedSite before, ComparedSite after) {
    var diff = new Diff();
    diff.compare(
        "page",
        map(before.pages(), ComparedSite.PageSummary::title),
        map(after.pages(), ComparedSite.PageSummary::title));
    diff.compare("menu-item", items(before), items(after));
    diff.subsites(before.parts(), after.parts());
    diff.compare("depth", depths(before, after), depths(after, before));
    return diff.changes;
  }

  private void compare(String kind, Map<String, String> before, Map<String, String> after) {
    SortedSet<String> subjects = new TreeSet<>(before.keySet());
    subjects.addAll(after.keySet());
    subjects.forEach(subject -> add(kind, subject, before.get(subject), after.get(subject)));
  }

  private void add(String kind, String subject, @Nullable String before, @Nullable String after) {
    if (!Objects.equals(before, after)) {
      changes.add(
          new Change(
              kind,
              before == null ? "added" : after == null ? "removed" : "changed",
              subject,
              before,
              after));
    }
  }

  /**
   * A subsite is the same one if it has the same entry, or else more than half of the same pages.
   */
  private void subsites(List<ComparedSite.Part> before, List<ComparedSite.Part> after) {
    Set<ComparedSite.Part> unmatched = Collections.newSetFromMap(new java.util.IdentityHashMap<>());
    unmatched.addAll(after);
    Map<String, List<ComparedSite.Part>> byPage = new HashMap<>();
    after.forEach(
        part ->
            part.pages()
                .forEach(
                    page -> byPage.computeIfAbsent(page, unused -> new ArrayList<>()).add(part)));
    List<ComparedSite.Part> lost = new ArrayList<>();
    for (ComparedSite.Part old : before) {
      byPage.getOrDefault(old.entry(), List.of()).stream()
          .filter(part -> unmatched.contains(part) && part.entry().equals(old.entry()))
          .findFirst()
          .ifPresentOrElse(part -> match(old, part, unmatched), () -> lost.add(old));
    }
    for (ComparedSite.Part old : lost) {
      var shared = new java.util.IdentityHashMap<ComparedSite.Part, Integer>();
      old.pages()
          .forEach(
              page ->
                  byPage
                      .getOrDefault(page, List.of())
                      .forEach(part -> shared.merge(part, 1, Integer::sum)));
      java.util.function.ToDoubleFunction<ComparedSite.Part> likeness =
          part ->
              (double) shared.getOrDefault(part, 0)
                  / (old.pages().size() + part.pages().size() - shared.getOrDefault(part, 0));
      shared.keySet().stream()
          .filter(part -> unmatched.contains(part) && likeness.applyAsDouble(part) > 0.5)
          .max(Comparator.comparingDouble(likeness).thenComparing(ComparedSite.Part::entry))
          .ifPresentOrElse(
              part -> match(old, part, unmatched),
              () -> add("subsite", old.entry(), describe(old), null));
    }
    after.stream()
        .filter(unmatched::contains)
        .forEach(part -> add("subsite", part.entry(), null, describe(part)));
  }

  private void match(
      ComparedSite.Part old, ComparedSite.Part part, Set<ComparedSite.Part> unmatched) {
    unmatched.remove(part);
    add("entry", part.name(), old.entry(), part.entry());
    add("subsite", part.entry(), describe(old), describe(part));
  }

  private static String describe(ComparedSite.Part part) {
    return part.name()
        + ", "
        + Texts.count(part.pages().size(), "page")
        + (part.parent() == null ? "" : ", in " + part.parent());
  }

  private static Map<String, String> items(ComparedSite site) {
    return site.menuItems().stream()
        .collect(Collectors.toMap(item -> item.role() + " " + item.target(), MenuItem::text));
  }

  /** The depths of the pages that the other site has too. */
  private static Map<String, String> depths(ComparedSite site, ComparedSite other) {
    Map<String, String> depths =
        map(site.pages(), page -> Objects.toString(page.depth(), "unreached"));
    depths.keySet().retainAll(other.pages().keySet());
    return depths;
  }

  private static Map<String, String> map(
      Map<String, ComparedSite.PageSummary> pages,
      Function<ComparedSite.PageSummary, String> value) {
    Map<String, String> values = new HashMap<>();
    pages.forEach((url, page) -> values.put(url, value.apply(page)));
    return values;
  }
}
