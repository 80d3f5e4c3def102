package lsg.insight.audit;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finding as users get it. What does not apply is null, and so are the last five columns of an
 * analysis that was stored in format 1.
 *
 * @param url what it is about
 * @param pages how many pages it affects
 * @param example one of those pages, where {@code url} is none of them
 * @param block the id of the block that it is in
 * @param id the same in every run that finds it
 * @param section the innermost one that holds all the affected pages
 * @param affected the pages that it affects
 * @param urls all that it is about, where it stands for several faults
 */
public record FindingRow(
    String severity,
    String check,
    @Nullable String url,
    String detail,
    long pages,
    @Nullable String example,
    @Nullable String block,
    @Nullable String id,
    @Nullable String section,
    @Nullable String fix,
    @Nullable List<String> affected,
    @Nullable List<String> urls) {}
