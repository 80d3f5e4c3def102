package lsg.analysis;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import lsg.detect.menus.MenuRow;
import lsg.insight.audit.Audit;
import lsg.insight.diff.MenuItem;
import lsg.insight.statistics.Statistic;
import lsg.threads.Tasks;

/**
 * The answers about a whole site that a complete analysis works out once. All but the audit wait
 * until they are asked for, as {@code lsg check} needs none of them.
 */
public final class Reports {
  private final Supplier<List<Statistic>> statistics;
  private final Audit audit;
  private final Supplier<List<MenuItem>> menuItems;
  private final Supplier<List<MenuRow>> menus;

  Reports(
      Callable<List<Statistic>> statistics,
      Audit audit,
      Callable<List<MenuItem>> menuItems,
      Callable<List<MenuRow>> menus) {
    this.statistics = Tasks.once(statistics);
    this.audit = audit;
    this.menuItems = Tasks.once(menuItems);
    this.menus = Tasks.once(menus);
  }

  /** Works out now what has not been asked for yet. */
  void finish(Executor executor) {
    Supplier<?> items = Tasks.fork(executor, menuItems::get);
    var unused = List.of(statistics.get(), menus.get(), items.get());
  }

  public List<Statistic> statistics() {
    return statistics.get();
  }

  public Audit audit() {
    return audit;
  }

  public List<MenuItem> menuItems() {
    return menuItems.get();
  }

  public List<MenuRow> menus() {
    return menus.get();
  }
}
