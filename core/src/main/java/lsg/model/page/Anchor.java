package lsg.model.page;

/**
 * One link on a page.
 *
 * @param box the index of the link's own element
 * @param target an index into the page's table of targets
 * @param lead how many characters of the text stand in an element of their own at its start, as a
 *     title does before its description; else 0
 * @param language its {@code hreflang}
 * @param fragment whether it names a place within its target
 * @param gap what stands between the previous link and this one
 */
public record Anchor(
    int box,
    int target,
    String text,
    int lead,
    String rel,
    String language,
    boolean fragment,
    Gap gap) {
  Anchor with(int newLead, Gap newGap) {
    return new Anchor(box, target, text, newLead, rel, language, fragment, newGap);
  }
}
