package lsg.ingest.crawl;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import lsg.ingest.url.WebUrl;

/** Chooses which of a page's links to follow. An instance serves one crawl. */
public abstract class Strategy {
  /** Follows every link. */
  public static final Strategy ALL =
      new Strategy() {
        @Override
        List<Choice> choose(QueuedUrl queued, LoadedCapture.Parsed page, Predicate<WebUrl> isOpen) {
          return IntStream.range(0, page.links().size())
              .mapToObj(link -> new Choice(link, 0))
              .toList();
        }
      };

  /**
   * A link to follow.
   *
   * @param link its index among the page's links
   * @param allowance how many pages a strategy that samples may read beyond its target
   */
  record Choice(int link, int allowance) {}

  Strategy() {}

  /** {@code isOpen} says whether a URL is in the crawl's bounds, and not yet taken. */
  abstract List<Choice> choose(
      QueuedUrl queued, LoadedCapture.Parsed page, Predicate<WebUrl> isOpen);

  /** How many pages it reads beyond each target of a seed. */
  int sample() {
    return Integer.MAX_VALUE;
  }

  /** Whether it leaves out pages by design. */
  final boolean samples() {
    return sample() < Integer.MAX_VALUE;
  }
}
