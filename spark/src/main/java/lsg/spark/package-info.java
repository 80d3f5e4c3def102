/**
 * The job for whole archives. {@link lsg.spark.Job} drives it: one task parses each file, the
 * compact records are shuffled by host, and each host is analysed as {@code lsg check} would.
 */
package lsg.spark;
