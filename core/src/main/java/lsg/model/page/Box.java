package lsg.model.page;

/**
 * An element that is, or holds, a link.
 *
 * @param parent the index of the enclosing box, which is lower than its own; -1 for the root
 * @param letters the letters and digits inside it that are not part of a link
 * @param label the short text or the heading that stands before it in its parent, and after any
 *     earlier link; else empty
 */
public record Box(int parent, Markup markup, int letters, String label) {}
