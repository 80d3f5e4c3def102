package lsg.model.page;

import lsg.Labelled;

/** Why a link target is not a page. */
public enum ResourceKind implements Labelled {
  /** It is on another host. */
  EXTERNAL,
  /** It does not exist. */
  BROKEN,
  /** It leads on to another URL. */
  REDIRECT,
  /** It is not HTML. */
  FILE,
  /** It may be a page, but was not read. */
  UNREAD
}
