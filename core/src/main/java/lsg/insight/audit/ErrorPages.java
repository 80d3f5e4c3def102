package lsg.insight.audit;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.model.page.NotFound;
import lsg.model.site.Site;

/**
 * Knows a site's pages for errors, and those that stand at a URL which was meant for another page.
 */
final class ErrorPages {
  /** The pages that a server shows for an error, or a browser when it is offline. */
  private static final Pattern PATH =
      Pattern.compile(
          "(?i)(?:^|/)(?:(?:error-?)?[45]\\d[\\dx](?:-?(?:error|page|not-?found))*|error|_?not-?found|offline)(?:\\.\\w+|/(?:index\\.\\w+)?)?$");

  /** A longer page is about errors. */
  private static final int MAX_WORDS = 100;

  private final Site site;
  private final BitSet misplaced = new BitSet();

  ErrorPages(AuditInput input) {
    site = input.site();
    IntStream.range(0, site.pageCount())
        .filter(
            page ->
                input.facts().get(page).isKnown()
                    && input.facts().get(page).body().words() <= MAX_WORDS
                    && saysSo(page))
        .boxed()
        .collect(Collectors.groupingBy(site.titles()::get))
        .values()
        .stream()
        .filter(alike -> alike.size() > 1 && !alike.contains(input.home()))
        .flatMap(List::stream)
        .filter(page -> !hasErrorPath(page))
        .forEach(misplaced::set);
  }

  boolean mayBe(int page) {
    return hasErrorPath(page) || saysSo(page);
  }

  /**
   * Whether a URL has what several have in place of a page, as a mirror keeps the answer to a
   * broken link.
   */
  boolean isMisplaced(int url) {
    return misplaced.get(url);
  }

  private boolean hasErrorPath(int page) {
    return PATH.matcher(site.urls().relative(page)).find();
  }

  private boolean saysSo(int page) {
    return NotFound.isSaidBy(site.titles().get(page));
  }
}
