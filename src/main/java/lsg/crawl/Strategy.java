package lsg.crawl;

import java.util.List;
import java.util.stream.IntStream;

/** Chooses which of a page's links to follow. An instance serves one crawl. */
public abstract class Strategy {
  /** Follows every link. */
  public static final Strategy ALL =
      new Strategy() {
        @Override
        List<Choice> choose(Visit.Page page, double share, Frontier frontier) {
          return IntStream.range(0, page.links().size())
              .mapToObj(link -> new Choice(link, share))
              .toList();
        }
      };

  /**
   * A link to follow.
   *
   * @param link its index among the page's links
   * @param share how much of the crawl's attention its target gets; a seed has 1
   */
  record Choice(int link, double share) {}

  Strategy() {}

  abstract List<Choice> choose(Visit.Page page, double share, Frontier frontier);

  /** Whether it leaves out pages by design. */
  boolean samples() {
    return false;
  }
}
