package lsg.ingest.archive;

import java.time.Instant;
import java.util.List;

/**
 * What is kept of an archive's record once its page is parsed, in a form that can go to another
 * machine. A {@link CompactHost} needs only the bytes; the rest tells which host needs them.
 *
 * @param digest that of its body if a revisit can share it, else empty; of the records with one
 *     digest, a revisit takes the latest
 * @param names what else a revisit may know it by
 * @param refersTo for a revisit, the digests and names of what may be its original
 */
public record CompactRecord(
    String host,
    Instant date,
    String digest,
    List<String> names,
    List<String> refersTo,
    byte[] bytes) {}
