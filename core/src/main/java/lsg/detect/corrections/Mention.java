package lsg.detect.corrections;

/**
 * How a correction names a page or a section.
 *
 * @param text as {@link Mentions} reads it
 * @param lastUrl where its page was last found, or empty; this outlives the redirect that led there
 * @param lastTitle that page's title if no other had it, or empty; a crawl does not see a redirect
 *     that nothing links to
 */
public record Mention(String text, String lastUrl, String lastTitle) {
  public static Mention of(String text) {
    return new Mention(text.strip(), "", "");
  }
}
