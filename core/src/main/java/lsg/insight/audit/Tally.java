package lsg.insight.audit;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import lsg.graph.IntSets;

/** Gathers the pages that have each fault. The first page to have one describes it. */
final class Tally {
  private record Entry(Fault first, IntList pages) {}

  private final Map<Object, Entry> entries = new LinkedHashMap<>();

  /** Equal subjects are one fault. */
  void add(Object subject, int page, Supplier<Fault> fault) {
    IntList pages = entry(subject, fault).pages();
    if (pages.isEmpty() || pages.getInt(pages.size() - 1) != page) {
      pages.add(page);
    }
  }

  /** Adds a fault that no page has, unless its subject is known. */
  void add(Object subject, Supplier<Fault> fault) {
    entry(subject, fault);
  }

  boolean has(Object subject) {
    return entries.containsKey(subject);
  }

  private Entry entry(Object subject, Supplier<Fault> fault) {
    return entries.computeIfAbsent(subject, unused -> new Entry(fault.get(), new IntArrayList(1)));
  }

  List<Fault> faults() {
    return entries.values().stream()
        .map(entry -> entry.first().on(IntSets.of(entry.pages().toIntArray())))
        .toList();
  }
}
