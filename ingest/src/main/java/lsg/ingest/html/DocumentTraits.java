package lsg.ingest.html;

import java.util.BitSet;

/**
 * What a source needs to know of a page besides its links.
 *
 * @param flattened whether it nests deeper than {@link PageReader#MAX_DEPTH}
 * @param shell whether it has scripts and next to nothing else
 * @param asksForPassword whether it has a password field
 * @param asksForConsent whether it has a button to accept or agree
 * @param likeness equal for pages whose titles and link texts differ only in their digits, and
 *     whose other text is equally long
 * @param shown equal for pages with the same text and the same pictures
 * @param digest equal for equal bytes
 * @param links how many links it has
 * @param nofollow the targets to which all its links have {@code rel=nofollow}
 */
public record DocumentTraits(
    boolean flattened,
    boolean shell,
    boolean asksForPassword,
    boolean asksForConsent,
    long likeness,
    long shown,
    long digest,
    int links,
    BitSet nofollow) {}
