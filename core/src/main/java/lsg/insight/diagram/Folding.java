package lsg.insight.diagram;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.detect.subsites.SubsiteRow;
import lsg.detect.tree.Evidence;
import lsg.model.page.Texts;

/**
 * Chooses the boxes. Each section has one, and so has each page that a menu or a user placed. The
 * other pages under a box are drawn if they are few, and are otherwise one stack.
 */
final class Folding {
  /** So many pages are drawn even if they are the items of a list. */
  private static final int FEW_LISTED = 2;

  private static final int FEW = 8;
  private static final int MAX_PAGE_BOXES = 25;

  /**
   * On one page: the rows of columns, and the boxes that all of them may have one below another.
   */
  private static final int PAGE_ROWS = 2;

  private static final int PAGE_HEIGHT = 10;

  private static final Set<String> CHOSEN =
      labels(Evidence.MAIN_MENU, Evidence.MENU_HEADING, Evidence.CORRECTION);
  private static final Set<String> LISTED =
      labels(Evidence.LIST, Evidence.PAGER, Evidence.TEMPLATE, Evidence.LINK);
  private static final Pattern TITLE_PARTS = Pattern.compile(" [-|–—·:»]+ | ?[|｜] ?| (?=\\()");

  private final SubsiteRow top;
  private final Map<String, List<SubsiteRow>> children = new HashMap<>();
  private final Function<String, List<Diagram.Page>> pagesOf;
  private final Diagram.Extent extent;

  /** The most boxes under one that is not the top. */
  private final int room;

  /** The parts of entry pages' titles. Where other titles repeat them, they name the site. */
  private final NavigableSet<String> usualParts = new TreeSet<>();

  Folding(
      List<SubsiteRow> sections,
      Function<String, List<Diagram.Page>> pagesOf,
      Diagram.Extent extent) {
    this.pagesOf = pagesOf;
    this.extent = extent;
    top = sections.get(0);
    sections.stream()
        .skip(1)
        .forEach(
            row ->
                children
                    .computeIfAbsent(requireNonNull(row.parent()), unused -> new ArrayList<>())
                    .add(row));
    room =
        extent.onePage()
            ? PAGE_HEIGHT / (within(top).size() < extent.columns() ? 1 : PAGE_ROWS) - 1
            : Integer.MAX_VALUE;
  }

  private static Set<String> labels(Evidence... kinds) {
    return Arrays.stream(kinds).map(Evidence::label).collect(Collectors.toSet());
  }

  private List<SubsiteRow> within(SubsiteRow section) {
    return children.getOrDefault(section.id(), List.of());
  }

  DiagramItem top() {
    return section(top, 0);
  }

  private DiagramItem section(SubsiteRow section, int level) {
    List<DiagramItem> items = new ArrayList<>();
    if (level < extent.levels()) {
      Map<String, List<Diagram.Page>> pages = byParent(section);
      List<Diagram.Page> topmost = pages.getOrDefault("", List.of());
      boolean wide = level == 0 && extent.onePage();
      items.addAll(
          sections(
              within(section),
              wide
                  ? Math.max(1, PAGE_ROWS * extent.columns() - 1)
                  : room - Math.min(1, topmost.size()),
              level + 1));
      items.addAll(pages(topmost, pages, wide ? room + 1 : room - items.size(), level + 1));
    }
    return new DiagramItem(
        DiagramItem.Kind.SECTION,
        section.name(),
        section.entry(),
        section.id(),
        section.size(),
        true,
        items);
  }

  /** A section's own pages by their parents. Those straight under its box have an empty one. */
  private Map<String, List<Diagram.Page>> byParent(SubsiteRow section) {
    // A label's entry is just the first page under it.
    boolean label = section.evidence().equals(Evidence.MENU_HEADING.label());
    Map<String, Diagram.Page> own = new HashMap<>();
    for (Diagram.Page page : pagesOf.apply(section.id())) {
      boolean entry = page.url().equals(section.entry());
      if (entry) {
        TITLE_PARTS.splitAsStream(page.title()).skip(label ? 1 : 0).forEach(usualParts::add);
      }
      if (label || !entry) {
        own.put(page.url(), page);
      }
    }
    return own.values().stream()
        .sorted(Comparator.comparingInt(Diagram.Page::position).thenComparing(Diagram.Page::url))
        .collect(
            Collectors.groupingBy(
                page -> own.containsKey(page.parent()) ? requireNonNull(page.parent()) : ""));
  }

  /** If they are too many, the smallest are one stack. */
  private List<DiagramItem> sections(List<SubsiteRow> all, int most, int level) {
    Set<SubsiteRow> folded =
        all.size() <= most
            ? Set.of()
            : all.stream()
                .sorted(Comparator.comparingLong(row -> -row.size()))
                .skip(most - 1L)
                .collect(Collectors.toSet());
    List<DiagramItem> items = new ArrayList<>();
    all.stream()
        .filter(row -> !folded.contains(row))
        .forEach(row -> items.add(section(row, level)));
    if (!folded.isEmpty()) {
      items.add(
          stack(
              Texts.count(folded.size(), "more section"),
              folded.stream().mapToLong(SubsiteRow::size).sum(),
              true));
    }
    return items;
  }

  private List<DiagramItem> pages(
      List<Diagram.Page> siblings, Map<String, List<Diagram.Page>> byParent, int most, int level) {
    Predicate<Diagram.Page> chosen =
        page -> CHOSEN.contains(page.evidence()) || size(page, byParent) > FEW;
    List<Diagram.Page> others = siblings.stream().filter(chosen.negate()).toList();
    boolean few =
        others.size()
            <= (2 * others.stream().filter(page -> LISTED.contains(page.evidence())).count()
                    > others.size()
                ? FEW_LISTED
                : FEW);
    int boxes = Math.min(most, MAX_PAGE_BOXES);
    // What only continues a page is part of its stack.
    List<Diagram.Page> shown =
        siblings.stream()
            .filter(chosen.or(page -> few && !page.evidence().equals(Evidence.PAGER.label())))
            .toList();
    List<Diagram.Page> drawn =
        shown.size() == siblings.size() && shown.size() <= boxes
            ? shown
            : shown.stream().limit(boxes - 1L).toList();
    List<DiagramItem> items = new ArrayList<>();
    for (Diagram.Page page : drawn) {
      long size = size(page, byParent);
      boolean opened = level < extent.levels() && !extent.onePage();
      List<DiagramItem> below =
          opened
              ? pages(byParent.getOrDefault(page.url(), List.of()), byParent, room, level + 1)
              : List.of();
      items.add(
          new DiagramItem(
              DiagramItem.Kind.PAGE,
              name(page),
              page.url(),
              null,
              size,
              size > 1 && !opened,
              below));
    }
    long rest =
        siblings.stream().mapToLong(page -> size(page, byParent)).sum()
            - items.stream().mapToLong(DiagramItem::pages).sum();
    if (rest > 0) {
      items.add(stack(Texts.count(rest, drawn.isEmpty() ? "page" : "more page"), rest, false));
    }
    return items;
  }

  private static DiagramItem stack(String name, long pages, boolean counted) {
    return new DiagramItem(DiagramItem.Kind.STACK, name, null, null, pages, counted, List.of());
  }

  private static long size(Diagram.Page page, Map<String, List<Diagram.Page>> byParent) {
    return 1
        + byParent.getOrDefault(page.url(), List.of()).stream()
            .mapToLong(child -> size(child, byParent))
            .sum();
  }

  /** Its title without the name of the site, or else the end of its URL. */
  private String name(Diagram.Page page) {
    List<String> parts = TITLE_PARTS.splitAsStream(page.title()).toList();
    String own =
        IntStream.range(0, parts.size())
            .filter(
                at ->
                    at == 0 ? !usualParts.contains(parts.get(at)) : !startsUsualPart(parts.get(at)))
            .mapToObj(parts::get)
            .collect(Collectors.joining(" – "))
            .replace(" – (", " (");
    return own.isBlank()
        ? page.url().substring(page.url().lastIndexOf('/', page.url().length() - 2) + 1)
        : own;
  }

  private boolean startsUsualPart(String part) {
    return Objects.toString(usualParts.ceiling(part), "").startsWith(part);
  }
}
