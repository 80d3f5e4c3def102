package lsg.model.page;

/**
 * The text between two consecutive links.
 *
 * @param letters how many letters and digits it has
 * @param heading whether some of them are in a heading
 * @param text the text itself, from its last heading on, if it is short, such as a separator or a
 *     label; else empty
 */
public record Gap(int letters, boolean heading, String text) {
  public static final Gap NONE = new Gap(0, false, "");
}
