package lsg.ingest.crawl;

import lsg.ingest.url.WebUrl;

/**
 * A URL to visit, and the way that led to it.
 *
 * @param depth clicks from a seed
 * @param hops redirects since the last click
 * @param allowance see {@link Strategy.Choice}
 */
record Step(WebUrl url, int depth, int hops, int allowance, Traps.Trail trail) {
  static Step seed(WebUrl url) {
    return new Step(url, 0, 0, 0, Traps.Trail.START);
  }

  /** A redirect or a canonical link, which costs no click. */
  Step hop(WebUrl to) {
    return new Step(to, depth, hops + 1, allowance, trail);
  }

  Step click(WebUrl to, int newAllowance, Traps.Trail newTrail) {
    return new Step(to, depth + 1, 0, newAllowance, newTrail);
  }
}
