package lsg.insight.plan;

import org.jspecify.annotations.Nullable;

/**
 * A proposed {@link Change}. A gain is the clicks saved on the way to the deep pages, each counted
 * once or for each visit.
 *
 * @param gain that of this change alone
 * @param totalGain that of this change together with those before it
 * @param pages how many deep pages this change alone brings closer
 * @param depthAfter that of the target after this change alone
 */
public record Suggestion(
    String action,
    String target,
    @Nullable String from,
    @Nullable String menu,
    double gain,
    double totalGain,
    long pages,
    long depthBefore,
    long depthAfter,
    String why) {}
