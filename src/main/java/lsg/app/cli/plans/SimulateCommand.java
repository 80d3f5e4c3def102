package lsg.app.cli.plans;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import lsg.app.cli.Subcommand;
import lsg.app.cli.WrongUsage;
import lsg.app.client.Store;
import lsg.app.output.Format;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.insight.plan.Action;
import lsg.insight.plan.Change;
import lsg.insight.plan.PageEffect;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code lsg simulate}. */
@Command(
    name = "simulate",
    description =
        "Shows what changes to menus, links and pages would do to depth, PageRank and in-links. The stored site stays as it is. Each change is repeatable.",
    footer = {
      "  lsg simulate --remove-menu-item /about/ --add-menu-item /about/team/",
      "  lsg simulate --remove-menu footer --show unreachable",
      "  lsg simulate --plan plan.csv --show pages --format csv"
    })
public final class SimulateCommand extends Subcommand {
  private static final String COPIES = "copies";
  private static final int TABLE_LIMIT = 15;

  private enum Show {
    SECTIONS,
    PAGES,
    UNREACHABLE,
    CHANGES
  }

  @Option(names = "--add-menu-item", paramLabel = "PAGE", description = "Add a page to the menu.")
  private List<String> addedItems = new ArrayList<>();

  @Option(
      names = "--remove-menu-item",
      paramLabel = "PAGE",
      description = "Remove an item, named by its page or its text, with what drops down from it.")
  private List<String> removedItems = new ArrayList<>();

  @Option(
      names = "--menu",
      paramLabel = "MENU",
      description = "The menu of those items, by its id or role (default: the main menu).")
  private @Nullable String menu;

  @Option(
      names = "--remove-menu",
      paramLabel = "MENU",
      description = "Remove the menu with an id, or all with a role such as footer.")
  private List<String> removedMenus = new ArrayList<>();

  @Option(
      names = "--add-link",
      arity = "2",
      paramLabel = "FROM TO",
      hideParamSyntax = true,
      description = "Add a link from one page to another.")
  private List<String> addedLinks = new ArrayList<>();

  @Option(
      names = "--remove-link",
      arity = "2",
      paramLabel = "FROM TO",
      hideParamSyntax = true,
      description = "Remove every link from one page to another.")
  private List<String> removedLinks = new ArrayList<>();

  @Option(names = "--remove-page", paramLabel = "PAGE", description = "Remove a page.")
  private List<String> removedPages = new ArrayList<>();

  @Option(
      names = "--remove-section",
      paramLabel = "SECTION",
      description = "Remove a section, named by its name, entry page or id, with those below it.")
  private List<String> removedSections = new ArrayList<>();

  @Option(
      names = "--plan",
      paramLabel = "FILE",
      description = "Changes in a CSV or JSON file, each with action, target, from and menu.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--show",
      paramLabel = "ROWS",
      description =
          "sections, pages, unreachable or changes. Without it a table is a summary, and JSON and CSV give the sections.")
  private @Nullable Show show;

  @Override
  protected void run() throws IOException {
    List<Map<String, @Nullable String>> plan = changes().stream().map(Change::toMap).toList();
    try (Store store = open()) {
      String name = siteIn(store);
      Function<String, Rows> ask = procedure -> store.call(procedure, name, plan);
      if (show == null && format == Format.TABLE) {
        printSummary(ask);
      } else {
        printOrSay(
            rows(ask),
            show == Show.UNREACHABLE
                ? "No page becomes unreachable."
                : "No page's depth or in-links change.");
      }
      if (Boolean.TRUE.equals(store.listing(name).list().get(0).get("partial"))) {
        terminal()
            .say("Only a part of the site was read, so there may be other ways to its pages.");
      }
    }
  }

  private List<Change> changes() throws IOException {
    if (menu != null && addedItems.isEmpty() && removedItems.isEmpty()) {
      throw new WrongUsage("--menu needs --add-menu-item or --remove-menu-item.");
    }
    List<Change> changes = new ArrayList<>();
    for (Path file : files) {
      changes.addAll(PlanFile.read(file, terminal()::say));
    }
    removedSections.forEach(section -> changes.add(new Change(Action.REMOVE_SECTION, section)));
    removedPages.forEach(page -> changes.add(new Change(Action.REMOVE_PAGE, page)));
    removedMenus.forEach(each -> changes.add(new Change(Action.REMOVE_MENU, each)));
    removedItems.forEach(
        item -> changes.add(new Change(Action.REMOVE_MENU_ITEM, item, null, menu)));
    changes.addAll(links(Action.REMOVE_LINK, removedLinks));
    addedItems.forEach(item -> changes.add(new Change(Action.ADD_MENU_ITEM, item, null, menu)));
    changes.addAll(links(Action.ADD_LINK, addedLinks));
    if (changes.isEmpty()) {
      throw new WrongUsage(
          "Name a change, such as --remove-menu-item PAGE, or a file of them with --plan.");
    }
    return changes;
  }

  private static List<Change> links(Action action, List<String> ends) {
    return IntStream.range(0, ends.size() / 2)
        .mapToObj(at -> new Change(action, ends.get(2 * at + 1), ends.get(2 * at), null))
        .toList();
  }

  private Rows rows(Function<String, Rows> ask) {
    boolean table = format == Format.TABLE;
    return switch (show == null ? Show.SECTIONS : show) {
      case SECTIONS ->
          table
              ? PlanTables.sections(ask.apply("simulate.sections").list())
              : ask.apply("simulate.sections");
      case PAGES -> table ? PlanTables.changedPages(ask.apply("simulate")) : ask.apply("simulate");
      case UNREACHABLE -> unreachable(ask);
      case CHANGES -> changeRows(ask);
    };
  }

  /**
   * A table has no column that is empty throughout, and the long paths of copies come beside it.
   */
  private Rows changeRows(Function<String, Rows> ask) {
    Rows rows = ask.apply("simulate.changes");
    if (format != Format.TABLE) {
      return rows;
    }
    List<Row> all = rows.list();
    for (Row row : all) {
      if (row.get(COPIES) instanceof String paths) {
        terminal().say(row.text("target") + " is taken out at " + paths.replace(" ", ", ") + ".");
      }
    }
    return Rows.of(
        rows.columns().stream()
            .filter(
                column ->
                    !column.equals(COPIES) && all.stream().anyMatch(row -> row.get(column) != null))
            .toList(),
        all.stream());
  }

  private void printSummary(Function<String, Rows> ask) throws IOException {
    print(changeRows(ask));
    List<Row> sections = PlanTables.affected(ask.apply("simulate.sections").list());
    terminal().out().append("\n");
    print(PlanTables.sections(sections.stream().limit(TABLE_LIMIT).toList()));
    sayMore(sections.size(), "sections");
    long lost = sections.get(0).number("unreachable");
    terminal().out().append("\nPages that become unreachable: " + lost + "\n").flush();
    if (lost > 0) {
      print(unreachable(ask).limit(TABLE_LIMIT));
      sayMore(lost, "unreachable");
    }
  }

  private Rows unreachable(Function<String, Rows> ask) {
    return narrowed(
        ask.apply("simulate")
            .where(row -> row.text("outcome").equals(PageEffect.Outcome.UNREACHABLE.label())),
        "depthBefore",
        "inLinksAfter",
        "url");
  }

  private void sayMore(long count, String rows) {
    if (count > TABLE_LIMIT) {
      terminal()
          .say("... and %d more; '--show %s' lists them all.".formatted(count - TABLE_LIMIT, rows));
    }
  }
}
