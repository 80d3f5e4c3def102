package lsg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.analysis.Analysis;
import lsg.analysis.LoadedSite;
import lsg.analysis.Settings;
import lsg.analysis.Step;
import lsg.analysis.Timings;
import lsg.graph.Checkpoint;
import lsg.model.page.Anchor;
import lsg.model.page.Annotations;
import lsg.model.page.Box;
import lsg.model.page.Gap;
import lsg.model.page.Markup;
import lsg.model.page.Outline;
import lsg.model.page.PageContent;
import lsg.model.page.PageFacts;
import lsg.model.page.ResourceKind;
import lsg.model.site.BlockRule;
import lsg.model.site.Fetched;
import lsg.model.site.Site;
import lsg.model.site.SiteInput;

/**
 * A site written in a few words. A page is its name and its groups of links: {@code "nav: a b"} is
 * a block inside a {@code nav}, and a group of one is a loose link. A name that starts with {@code
 * x} is on another host; any other name without a page is broken.
 */
public final class SiteSketch {
  public static final String BASE = "https://site.test/";

  private final Map<String, PageContent> pages = new LinkedHashMap<>();

  public static String url(String name) {
    return name.startsWith("x") ? "https://other.test/" + name : BASE + name;
  }

  public static String name(String url) {
    return url.substring(url.lastIndexOf('/') + 1);
  }

  /** Adds the same groups as the content of each of the pages, which are separated by spaces. */
  public SiteSketch pages(String names, String... groups) {
    List<Box> boxes = new ArrayList<>(List.of(box(-1, "html")));
    List<Anchor> anchors = new ArrayList<>();
    Map<String, Integer> targets = new LinkedHashMap<>();
    for (String group : groups) {
      int parent = boxes.size();
      boxes.add(box(0, group.substring(0, group.indexOf(':'))));
      Gap gap = new Gap(100, false, "");
      for (String target : words(group.substring(group.indexOf(':') + 1))) {
        int index = targets.computeIfAbsent(url(target), unused -> targets.size());
        anchors.add(new Anchor(boxes.size(), index, "to " + target, 0, "", "", false, gap));
        boxes.add(box(parent, "a"));
        gap = Gap.NONE;
      }
    }
    words(names)
        .forEach(
            name ->
                pages.put(
                    url(name),
                    new PageContent(
                        "Page " + name,
                        List.copyOf(targets.keySet()),
                        new Outline(boxes, anchors, null),
                        Annotations.NONE,
                        PageFacts.NONE)));
    return this;
  }

  /** Menus, menus that omit the current page or open an item, variations of them, and noise. */
  public static SiteSketch random(long seed) {
    var random = new Random(seed);
    int size = 3 + random.nextInt(14);
    Supplier<String> anyName =
        () -> (random.nextInt(12) == 0 ? "x" : "p") + random.nextInt(size + 1);
    IntFunction<List<String>> names =
        count -> new ArrayList<>(Stream.generate(anyName).limit(count).toList());
    List<List<String>> menus =
        Stream.generate(() -> names.apply(2 + random.nextInt(5))).limit(4).toList();
    var sketch = new SiteSketch();
    for (int page = 0; page < size; page++) {
      String name = "p" + page;
      List<String> groups = new ArrayList<>();
      for (List<String> menu : menus) {
        List<String> items = new ArrayList<>(menu);
        switch (random.nextInt(6)) {
          case 0 -> items.remove(name);
          case 1 -> items.addAll(names.apply(1 + random.nextInt(5)));
          default -> {}
        }
        if (random.nextInt(10) < (menu.contains(name) ? 8 : 2)) {
          groups.add((random.nextInt(4) == 0 ? "div: " : "nav: ") + String.join(" ", items));
        }
      }
      for (int extra = random.nextInt(4); extra > 0; extra--) {
        groups.add(
            "p: "
                + (random.nextInt(6) == 0
                    ? name + " " + name
                    : String.join(" ", names.apply(1 + random.nextInt(3)))));
      }
      sketch.pages(name, groups.toArray(String[]::new));
    }
    return sketch;
  }

  public Map<String, PageContent> stored() {
    return pages;
  }

  /** The targets that are not pages. */
  public List<String> resources() {
    return pages.values().stream()
        .flatMap(page -> page.targets().stream())
        .filter(url -> !pages.containsKey(url))
        .distinct()
        .toList();
  }

  public Site site() {
    return site(new Random(0));
  }

  /** The site, with its URLs met in a random order. */
  public Site site(Random order) {
    return load(order).site();
  }

  private LoadedSite load(Random order) {
    List<String> all = new ArrayList<>(pages.keySet());
    all.addAll(resources());
    Collections.shuffle(all, order);
    var input = new SiteInput.Builder();
    for (String url : all) {
      if (pages.containsKey(url)) {
        input.addPage(url);
      } else {
        input.addResource(
            url,
            new Fetched.Resource(
                url.startsWith(BASE) ? ResourceKind.BROKEN : ResourceKind.EXTERNAL,
                Fetched.Resource.NOT_ASKED));
      }
    }
    return LoadedSite.of(
        input.build(BASE, false, url -> () -> pages.get(url)),
        BlockRule.STRICT,
        Runnable::run,
        Checkpoint.NEVER_STOP);
  }

  public Analysis analyse(Map<String, Object> config) {
    Settings settings = Settings.DEFAULTS.forSteps(Step.MERGE, Step.DETECT, config);
    return Analysis.of(
        load(new Random(0)), settings, Step.DETECT, new Timings(), Checkpoint.NEVER_STOP);
  }

  public Analysis analyse() {
    return analyse(Map.of());
  }

  /** Some URLs of a site by name, separated by spaces. */
  public static String names(Site site, int... ids) {
    return Arrays.stream(ids)
        .mapToObj(id -> name(site.urls().url(id)))
        .collect(Collectors.joining(" "));
  }

  private static List<String> words(String text) {
    return Pattern.compile(" ").splitAsStream(text).filter(word -> !word.isEmpty()).toList();
  }

  private static Box box(int parent, String tag) {
    return new Box(parent, new Markup(tag, "", "", "", ""), 0, "");
  }
}
