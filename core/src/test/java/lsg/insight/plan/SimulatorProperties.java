package lsg.insight.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import lsg.analysis.Analysis;
import lsg.analysis.Inventories;
import lsg.analysis.Plans;
import lsg.detect.subsites.Method;
import lsg.detect.subsites.Subsite;
import lsg.insight.plan.ModelSite.Item;
import lsg.model.site.Urls;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.assertj.core.groups.Tuple;

class SimulatorProperties {
  /** A plan, each change of which is also made to the site's templates. */
  private static final class RandomPlan {
    final List<Change> changes = new ArrayList<>();
    final Map<String, String> addedLinks = new HashMap<>();
    final Set<String> addedItems = new TreeSet<>();
    private final Random random;
    private final ModelSite site;
    private final Analysis today;

    RandomPlan(ModelSite site, Analysis today, Random random) {
      this.site = site;
      this.today = today;
      this.random = random;
      List<Item> items = site.main.stream().flatMap(Item::withDescendants).toList();
      for (int count = 1 + random.nextInt(3); count > 0; count--) {
        remove(items);
      }
      for (int count = random.nextInt(3); count > 0; count--) {
        String page = anyPage();
        String from = anyPage();
        if (random.nextBoolean()) {
          addedItems.add(page);
          changes.add(new Change(Action.ADD_MENU_ITEM, page));
        } else if (!from.equals(page) && addedLinks.putIfAbsent(from, page) == null) {
          changes.add(new Change(Action.ADD_LINK, page, from, null));
        }
      }
      Collections.shuffle(changes, random);
    }

    private void remove(List<Item> items) {
      switch (random.nextInt(10)) {
        case 0 -> {
          site.main.clear();
          changes.add(new Change(Action.REMOVE_MENU, "main-menu"));
        }
        case 1 -> {
          site.footer.clear();
          changes.add(new Change(Action.REMOVE_MENU, "footer"));
        }
        case 2 -> {
          site.footer.removeIf(item -> "s2".equals(item.page()));
          changes.add(new Change(Action.REMOVE_MENU_ITEM, "s2", null, "footer"));
        }
        case 3 ->
            site.sidebars.forEach(
                (hub, menu) -> {
                  menu.removeIf(item -> (hub + "p1").equals(item.page()));
                  changes.add(
                      new Change(Action.REMOVE_MENU_ITEM, hub + "p1", null, "section-menu"));
                });
        case 4 -> removeLink();
        case 5 -> removePages();
        default -> {
          Item item = any(items);
          ModelSite.removeItem(site.main, item);
          changes.add(
              new Change(Action.REMOVE_MENU_ITEM, item.page() == null ? item.text() : item.page()));
        }
      }
    }

    private void removeLink() {
      int from = random.nextInt(today.site().pageCount());
      int[] targets = today.links().pages().successors(from);
      if (targets.length > 0) {
        String to = name(targets[random.nextInt(targets.length)]);
        site.cut(name(from), to);
        changes.add(new Change(Action.REMOVE_LINK, to, name(from), null));
      }
    }

    private void removePages() {
      Subsite section =
          any(today.subsites().stream().filter(each -> each.method() == Method.NESTED).toList());
      String page = anyPage();
      if (section.parent() != null && random.nextBoolean()) {
        Arrays.stream(section.members()).mapToObj(this::name).forEach(site.mentions::remove);
        changes.add(new Change(Action.REMOVE_SECTION, section.id()));
      } else if (!page.equals(ModelSite.HOME)) {
        site.mentions.remove(page);
        changes.add(new Change(Action.REMOVE_PAGE, page));
      }
    }

    private String name(int page) {
      return today.site().urls().relative(page);
    }

    private String anyPage() {
      return any(List.copyOf(site.mentions.keySet()));
    }

    private <T> T any(List<T> some) {
      return some.get(random.nextInt(some.size()));
    }
  }

  @Property(seed = "1", tries = 100, shrinking = ShrinkingMode.OFF)
  void aPlanGivesWhatTheSameEditOfTheHtmlGives(@ForAll long seed) {
    var random = new Random(seed);
    var site = new ModelSite(random);
    Analysis today = site.analyse(Map.of(), Set.of());
    var plan = new RandomPlan(site, today, random);
    Analysis edited = site.analyse(plan.addedLinks, plan.addedItems);

    Simulator simulator = ModelSite.simulator(today);
    List<PageEffect> pages = simulator.simulate(plan.changes).pages();
    assertThat(pages)
        .extracting(
            PageEffect::url,
            PageEffect::depthBefore,
            PageEffect::pageRankBefore,
            PageEffect::inLinksBefore)
        .isEqualTo(measures(today));
    assertThat(pages)
        .as("%s", plan.changes)
        .filteredOn(page -> !page.outcome().equals("removed"))
        .extracting(
            PageEffect::url,
            PageEffect::depthAfter,
            PageEffect::pageRankAfter,
            PageEffect::inLinksAfter)
        .isEqualTo(measures(edited));
    assertThat(simulator.describe(plan.changes).stream().mapToLong(ChangeRow::links).sum())
        .isEqualTo(edited.links().pages().edgeCount() - today.links().pages().edgeCount());
  }

  private static List<Tuple> measures(Analysis analysis) {
    return Inventories.of(analysis).rows().stream()
        .map(
            page ->
                tuple(
                    page.url(),
                    page.depth(),
                    page.pageRank(),
                    page.templateInLinks() + page.contentInLinks()))
        .toList();
  }

  @Property(seed = "2", tries = 15, shrinking = ShrinkingMode.OFF)
  void eachSuggestedLinkIsTheBestFromAnAncestorAndHasTheSimulatorsGain(@ForAll long seed) {
    var random = new Random(seed);
    Analysis today = new ModelSite(random).analyse(Map.of(), Set.of());
    Urls urls = today.site().urls();
    Simulator simulator = ModelSite.simulator(today);
    Map<String, Double> visits = new HashMap<>();
    List<Change> related = new ArrayList<>();
    int[] parents = Plans.sections(today).parents();
    for (int page = 0; page < parents.length; page++) {
      visits.put(urls.url(page), (double) random.nextInt(5));
      for (int above = parents[page]; above != LinkModel.NONE; above = parents[above]) {
        if (above == parents[page] || above != today.tree().root()) {
          related.add(new Change(Action.ADD_LINK, urls.url(page), urls.url(above), null));
        }
      }
    }
    ToDoubleFunction<List<Change>> gain =
        plan ->
            simulator.simulate(plan).pages().stream()
                .filter(page -> page.depthBefore() != null && page.depthBefore() > 2)
                .mapToDouble(
                    page -> visits.get(page.url()) * (page.depthBefore() - page.depthAfter()))
                .sum();

    List<Suggestion> suggestions =
        simulator.suggest(new SuggestSettings(3, 2, SuggestSettings.Kind.LINKS, visits));
    List<Change> plan = new ArrayList<>();
    for (int round = 0; round < 3; round++) {
      double best =
          related.stream()
              .mapToDouble(
                  link ->
                      gain.applyAsDouble(Stream.concat(plan.stream(), Stream.of(link)).toList()))
              .max()
              .orElse(0);
      if (round >= suggestions.size()) {
        assertThat(best).isEqualTo(gain.applyAsDouble(plan));
        break;
      }
      Suggestion suggestion = suggestions.get(round);
      var change = new Change(Action.ADD_LINK, suggestion.target(), suggestion.from(), null);
      plan.add(change);
      assertThat(related).contains(change);
      assertThat(suggestion.gain()).isEqualTo(gain.applyAsDouble(List.of(change)));
      assertThat(suggestion.totalGain()).isEqualTo(gain.applyAsDouble(plan)).isEqualTo(best);
    }
  }
}
