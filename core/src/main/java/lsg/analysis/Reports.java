package lsg.analysis;

import java.util.List;
import lsg.insight.audit.Finding;
import lsg.insight.reports.MenuItem;
import lsg.insight.reports.Statistic;

/** The answers about a whole site that a complete analysis works out once. */
public record Reports(
    List<Statistic> statistics, List<Finding> findings, List<MenuItem> menuItems) {}
