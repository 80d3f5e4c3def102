package lsg.detect.corrections;

/**
 * How a correction names a page or a section.
 *
 * @param text as {@link Mentions} reads it
 * @param lastUrl where its page was last found, or empty; this outlives the redirect that led there
 */
public record Mention(String text, String lastUrl) {
  static Mention of(String text) {
    return new Mention(text.strip(), "");
  }
}
