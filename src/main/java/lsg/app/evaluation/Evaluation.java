package lsg.app.evaluation;

import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import lsg.Refusal;
import lsg.app.client.Store;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.model.page.Texts;
import lsg.study.evaluation.Nominator;

/** The candidates and judgments of a stored site. */
public record Evaluation(Store store, String site, Consumer<String> notes) {
  /** The rows of the procedure that has this name after {@code lsg.evaluation.}. */
  public Rows table(String name, Map<String, Object> config) {
    return store.call("evaluation." + name, site, config);
  }

  public void nominate(Nominator method, List<String> pages) {
    tell("candidate", store.call("evaluation.nominate", site, method.label(), pages).list());
  }

  /** Stores a file's judgments and lists: all of them, or none. */
  public void judge(JudgmentFile given, boolean replace) {
    JudgmentFile file = rebased(given);
    Map<Nominator, List<String>> lists = newLists(file, replace);
    Map<String, Object> config = Map.of("form", file.form().label(), "replace", replace);
    tell("judgment", store.call("evaluation.judge", site, file.rows(), config).list());
    lists.forEach(this::nominate);
  }

  private JudgmentFile rebased(JudgmentFile file) {
    String base = store.baseUrl(site);
    Optional<String> former = FormerBase.of(file.urls(), base, this::pages);
    former.ifPresent(
        old ->
            notes.accept(
                "The file's pages are under %s, which was read as %s.".formatted(old, base)));
    return former.map(old -> file.renamed(url -> FormerBase.moved(url, old, base))).orElse(file);
  }

  /** How many of some names are those of pages. */
  private long pages(List<String> names) {
    return store.call("locate", site, names).stream().filter(row -> row.get("url") != null).count();
  }

  /** The file's lists that name a page which the stored ones lack. */
  private Map<Nominator, List<String>> newLists(JudgmentFile file, boolean replace) {
    List<Row> listed = table("lists", Map.of()).list();
    Map<Nominator, List<String>> lists = new EnumMap<>(Nominator.class);
    file.lists()
        .forEach(
            (list, names) -> {
              Set<String> stored =
                  listed.stream()
                      .filter(row -> row.text("method").equals(list.label()))
                      .map(row -> row.text("url"))
                      .collect(Collectors.toSet());
              Set<String> pages =
                  store.call("locate", site, names).stream()
                      .map(row -> Objects.toString(row.get("url"), row.text("input")))
                      .collect(Collectors.toCollection(LinkedHashSet::new));
              if (stored.containsAll(pages)) {
                return;
              }
              if (!replace && list != Nominator.ADDED && !pages.containsAll(stored)) {
                throw new Refusal(
                    "The file's list %s differs from the stored one. Nothing was stored; add --replace to overwrite."
                        .formatted(list.label()));
              }
              lists.put(list, List.copyOf(pages));
            });
    return lists;
  }

  private void tell(String noun, List<Row> stored) {
    List<Row> unknown =
        stored.stream().filter(row -> Objects.equals(row.get("known"), false)).toList();
    notes.accept("Stored " + Texts.count(stored.size(), noun) + ".");
    if (!unknown.isEmpty()) {
      notes.accept(
          "Not counted, because the site has no such page: %d, such as %s"
              .formatted(unknown.size(), unknown.get(0).text("url")));
    }
  }
}
