package lsg.model.page;

/**
 * An image, a script, a style sheet or a media file that a page loads.
 *
 * @param status the HTTP status at the end of its redirects, or {@link #UNKNOWN}
 */
public record Asset(String url, int status) {
  public static final int UNKNOWN = 0;
}
