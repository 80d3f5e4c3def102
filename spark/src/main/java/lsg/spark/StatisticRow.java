package lsg.spark;

/** A figure of a site, under the names that {@code lsg.stats} gives it. */
record StatisticRow(String statistic, String key, double value) {}
