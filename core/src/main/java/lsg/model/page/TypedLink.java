package lsg.model.page;

/**
 * A link whose meaning the page states.
 *
 * @param type a {@code rel} token, or the name of an RDFa or JSON-LD property
 */
public record TypedLink(String type, String target) {
  /** The type of a link to an RSS, Atom or JSON feed. */
  public static final String FEED = "feed";
}
