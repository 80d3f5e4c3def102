package lsg.insight.statistics;

/** One figure of a table. */
public record Statistic(String table, String key, double value) {}
