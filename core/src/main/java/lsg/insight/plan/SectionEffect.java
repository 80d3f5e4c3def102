package lsg.insight.plan;

import org.jspecify.annotations.Nullable;

/**
 * A section, with those below it, before and after a plan. A depth is the mean of the pages that
 * clicks lead to, and null if there are none. PageRank and in-links are sums. The counts from
 * {@code closer} on are of its pages by their {@link PageEffect.Outcome}.
 */
public record SectionEffect(
    String section,
    long pages,
    @Nullable Double depthBefore,
    @Nullable Double depthAfter,
    double pageRankBefore,
    double pageRankAfter,
    long inLinksBefore,
    long inLinksAfter,
    long closer,
    long deeper,
    long unreachable,
    long reached,
    long removed,
    String subsite,
    String name,
    long level) {}
