package lsg.detect.subsites;

import org.jspecify.annotations.Nullable;

/** A subsite as users get it. {@code level} is 0 for one without a parent. */
public record SubsiteRow(
    String site,
    String id,
    @Nullable String parent,
    String name,
    String entry,
    double epr,
    long size,
    long level,
    String evidence) {}
