package lsg.insight.blogs;

import lsg.Labelled;

/** What speaks for a page being part of a blog. */
public enum Sign implements Labelled {
  /** Its content carries a date of publication, or its URL a year and a month. */
  DATED,
  /** Its content links to several pages of its site that have dates in their URLs. */
  DATED_LIST,
  /** It links to several monthly archives. */
  ARCHIVES,
  PAGER,
  FEED,
  /** It has a block of links to the home pages of other sites. */
  BLOGROLL,
  /** Most of the pages that its content lists are posts. */
  LISTS_POSTS
}
