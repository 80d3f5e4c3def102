package lsg.insight.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.HtmlSite;
import lsg.analysis.Analysis;
import lsg.analysis.Plans;
import lsg.analysis.Settings;
import lsg.graph.Checkpoint;
import org.jspecify.annotations.Nullable;

/**
 * A random site whose pages are made from templates, so that a change can be made to its HTML. It
 * has a main menu with submenus, often with a copy for narrow screens, and a footer, section menus
 * and lists that repeat some of the menu's items.
 */
final class ModelSite {
  static final String BASE = "https://site.test/";
  static final String HOME = "home";

  /** A label that is no link has no page. */
  record Item(String text, @Nullable String page, List<Item> children) {
    static Item of(String page) {
      return new Item("To " + page, page, new ArrayList<>());
    }

    Stream<Item> withDescendants() {
      return Stream.concat(Stream.of(this), children.stream().flatMap(Item::withDescendants));
    }
  }

  final List<Item> main = new ArrayList<>();
  final List<Item> footer = new ArrayList<>();

  /** By the hub of each section that has one. */
  final Map<String, List<Item>> sidebars = new TreeMap<>();

  /** The links in each page's text. */
  final Map<String, List<String>> mentions = new TreeMap<>();

  private final Map<String, List<String>> lists = new HashMap<>();
  private final Map<String, String> hubs = new HashMap<>();
  private final Set<List<String>> cuts = new HashSet<>();
  private final Set<String> otherTemplate = new HashSet<>();
  private final boolean mobileCopy;

  ModelSite(Random random) {
    mobileCopy = random.nextBoolean();
    List.of(HOME, "terms", "privacy", "landing")
        .forEach(page -> mentions.put(page, new ArrayList<>()));
    for (String hub : HtmlSite.numbered("s", 4 + random.nextInt(3))) {
      addSection(hub, random);
    }
    footer.addAll(List.of(Item.of("terms"), Item.of("privacy"), Item.of("s2")));
    List<String> pages = List.copyOf(mentions.keySet());
    for (String page : pages) {
      if (random.nextInt(4) == 0) {
        mentions.get(page).add(pages.get(random.nextInt(pages.size())));
      }
    }
  }

  private void addSection(String hub, Random random) {
    List<String> children = List.of(HtmlSite.numbered(hub + "p", 3 + random.nextInt(3)));
    Item item =
        random.nextInt(5) == 0 ? new Item("About " + hub, null, new ArrayList<>()) : Item.of(hub);
    boolean dropsDown = item.page() == null || random.nextBoolean();
    if (dropsDown) {
      children.forEach(child -> item.children().add(Item.of(child)));
    } else if (random.nextBoolean()) {
      sidebars.put(hub, new ArrayList<>(children.stream().map(Item::of).toList()));
    }
    main.add(item);
    lists.put(hub, children);
    boolean other = hub.equals("s1") && random.nextBoolean();
    for (String page : Stream.concat(Stream.of(hub), children.stream()).toList()) {
      mentions.put(page, new ArrayList<>());
      hubs.put(page, hub);
      if (other) {
        otherTemplate.add(page);
      }
    }
    String last = children.get(0);
    for (String page : HtmlSite.numbered(hub + "deep", random.nextInt(5))) {
      mentions.put(page, new ArrayList<>());
      mentions.get(last).add(page);
      last = page;
    }
  }

  static void removeItem(List<Item> menu, Item gone) {
    menu.removeIf(gone::equals);
    menu.forEach(item -> removeItem(item.children(), gone));
  }

  /** Takes the links from one page to another out of its text, lists and menus. */
  void cut(String from, String to) {
    cuts.add(List.of(from, to));
  }

  Analysis analyse(Map<String, String> addedLinks, Set<String> addedItems) {
    var site = new HtmlSite();
    mentions
        .keySet()
        .forEach(
            page ->
                site.add(
                    html(page, addedItems)
                        + (addedLinks.containsKey(page)
                            ? "<p>[" + addedLinks.get(page) + "]</p>"
                            : ""),
                    page));
    return site.analyse();
  }

  private String html(String page, Set<String> addedItems) {
    String text =
        "<main><h1>Title</h1>"
            + mentions.get(page).stream()
                .map(
                    to ->
                        "<p>There is a great deal more to be said about this in "
                            + link(page, to, "that")
                            + ".</p>")
                .collect(Collectors.joining())
            + list(page, lists.getOrDefault(page, List.of()).stream().map(Item::of).toList(), "")
            + "</main>";
    if (page.equals("landing")) {
      return text;
    }
    String added =
        addedItems.stream().map(item -> "<li>[" + item + "]</li>").collect(Collectors.joining());
    String header =
        "<header><div class='logo'>"
            + link(page, HOME, "Site")
            + "</div><nav class='wide'>"
            + list(page, main, added)
            + "</nav></header>";
    return (otherTemplate.contains(page) ? "<div class='boxed'>" + header + "</div>" : header)
        + "<aside><nav>"
        + list(page, sidebars.getOrDefault(hubs.getOrDefault(page, ""), List.of()), "")
        + "</nav></aside>"
        + text
        + (mobileCopy ? "<div class='drawer'>" + list(page, main, added) + "</div>" : "")
        + "<footer>"
        + list(page, footer, "")
        + "</footer>";
  }

  private String list(String page, List<Item> items, String more) {
    return items.isEmpty() && more.isEmpty()
        ? ""
        : items.stream()
            .map(
                item ->
                    "<li>"
                        + link(page, item.page(), item.text())
                        + list(page, item.children(), "")
                        + "</li>")
            .collect(Collectors.joining("", "<ul>", more + "</ul>"));
  }

  private String link(String from, @Nullable String to, String text) {
    return to == null || cuts.contains(List.of(from, to))
        ? "<span>" + text + "</span>"
        : "[" + to + " " + text + "]";
  }

  /** It goes through the stored form. */
  static Simulator simulator(Analysis analysis) {
    return new Simulator(
        BASE,
        ModelCodec.links(ModelCodec.encode(Plans.links(analysis, Settings.DEFAULTS))),
        ModelCodec.sections(ModelCodec.encode(Plans.sections(analysis))),
        Checkpoint.NEVER_STOP);
  }
}
