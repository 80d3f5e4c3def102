package lsg.detect.languages;

/**
 * The pages of a site that are in one language.
 *
 * @param name empty for the edition of the home page, which is no section
 * @param front its home page, which only that edition can lack
 */
public record Edition(String name, int front, int[] pages) {}
