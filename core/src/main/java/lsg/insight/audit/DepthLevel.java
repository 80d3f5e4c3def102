package lsg.insight.audit;

import java.util.List;

/**
 * The pages that are so many clicks from home. Which are deep is decided when the audit is asked
 * for.
 *
 * @param rank the sum of their PageRank
 */
public record DepthLevel(int clicks, String section, double rank, List<String> pages) {}
