package lsg.detect.corrections;

/**
 * What came of a correction in an analysis.
 *
 * @param detail a sentence that says what it did, or why it does not apply
 */
public record Effect(Correction correction, boolean applies, String detail) {}
