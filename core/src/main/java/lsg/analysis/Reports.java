package lsg.analysis;

import java.util.List;
import lsg.detect.menus.MenuRow;
import lsg.insight.audit.Audit;
import lsg.insight.diff.MenuItem;
import lsg.insight.statistics.Statistic;

/** The answers about a whole site that a complete analysis works out once. */
public record Reports(
    List<Statistic> statistics, Audit audit, List<MenuItem> menuItems, List<MenuRow> menus) {}
