package lsg.model.page;

/**
 * One link on a page.
 *
 * @param box the index of the link's own element
 * @param target an index into the page's table of targets
 * @param language its {@code hreflang}
 * @param fragment whether it names a place within its target
 * @param gap what stands between the previous link and this one
 */
public record Anchor(
    int box, int target, String text, String rel, String language, boolean fragment, Gap gap) {}
