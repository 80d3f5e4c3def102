package lsg.detect.subsites;

import org.jspecify.annotations.Nullable;

/**
 * A subsite as users get it. {@code level} is 0 for one without a parent. {@code confidence} is
 * null for the {@code scc} method, and for an analysis in format 1.
 */
public record SubsiteRow(
    String site,
    String id,
    @Nullable String parent,
    String name,
    String entry,
    double epr,
    long size,
    long level,
    String evidence,
    @Nullable Double confidence) {}
