package lsg.ingest.crawl;

import lsg.ingest.url.WebUrl;

/**
 * A URL to visit, and the way that led to it.
 *
 * @param depth clicks from a seed
 * @param hops redirects since the last click
 * @param allowance see {@link Strategy.Choice}
 */
record QueuedUrl(WebUrl url, int depth, int hops, int allowance, Traps.History history) {
  static QueuedUrl seed(WebUrl url) {
    return new QueuedUrl(url, 0, 0, 0, Traps.History.START);
  }

  /** A redirect or a canonical link, which costs no click. */
  QueuedUrl hop(WebUrl to) {
    return new QueuedUrl(to, depth, hops + 1, allowance, history);
  }

  QueuedUrl click(WebUrl to, int newAllowance, Traps.History newHistory) {
    return new QueuedUrl(to, depth + 1, 0, newAllowance, newHistory);
  }
}
