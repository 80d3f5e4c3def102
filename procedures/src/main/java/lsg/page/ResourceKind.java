package lsg.page;

import java.util.Locale;

/** Why a link target is not a page. */
public enum ResourceKind {
  /** It is on another host. */
  EXTERNAL,
  /** It does not exist. */
  BROKEN,
  /** It leads on to another URL. */
  REDIRECT,
  /** It is not HTML. */
  FILE,
  /** It may be a page, but was not read. */
  UNREAD;

  /** The name that the graph uses. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
