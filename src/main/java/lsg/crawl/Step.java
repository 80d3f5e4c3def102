package lsg.crawl;

import lsg.url.WebUrl;

/**
 * A URL to visit, and the way that led to it.
 *
 * @param depth clicks from a seed
 * @param hops redirects since the last click
 * @param share see {@link Strategy.Choice}
 */
record Step(WebUrl url, int depth, int hops, double share, Traps.Trail trail) {
  static Step seed(WebUrl url) {
    return new Step(url, 0, 0, 1, Traps.Trail.START);
  }

  /** A redirect or a canonical link, which costs no click. */
  Step hop(WebUrl to) {
    return new Step(to, depth, hops + 1, share, trail);
  }

  Step click(WebUrl to, double newShare, Traps.Trail newTrail) {
    return new Step(to, depth + 1, 0, newShare, newTrail);
  }
}
