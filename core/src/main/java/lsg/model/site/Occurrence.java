package lsg.model.site;

/**
 * A block as it stands on one page, before merging.
 *
 * @param path the number of its DOM path
 * @param from its first link, numbered across the site
 * @param to the link after its last
 */
public record Occurrence(int page, int path, int from, int to) {}
