package lsg.model.page;

/**
 * An element that is, or holds, a link.
 *
 * @param parent the index of the enclosing box, which is lower than its own; -1 for the root
 * @param letters the letters and digits inside it that are not part of a link
 */
public record Box(int parent, Markup markup, int letters) {}
