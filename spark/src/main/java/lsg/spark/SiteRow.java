package lsg.spark;

import org.jspecify.annotations.Nullable;

/**
 * A host that was analysed.
 *
 * @param partial whether it lies beside the damage of an archive, so that pages may be missing
 * @param captures the file of the output from which {@code lsg import} loads it
 */
record SiteRow(
    String url,
    @Nullable String home,
    long pages,
    long links,
    long blocks,
    long subsites,
    long findings,
    boolean partial,
    String captures) {}
