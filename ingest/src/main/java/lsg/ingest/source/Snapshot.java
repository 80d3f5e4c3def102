package lsg.ingest.source;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import lsg.graph.RedirectChain;
import lsg.ingest.url.WebUrl;
import lsg.model.site.PageNames;
import org.jspecify.annotations.Nullable;

/**
 * A site as a source found it, once reading has succeeded.
 *
 * @param name what the site is called unless the user names it
 * @param source where it was read from, to tell it from another site of that name
 * @param start the URL of the home page, which need not exist
 * @param pages the position of each page in the spool
 * @param redirects the URLs that redirect, which are stored even if nothing links to them
 * @param copies for each URL that was folded into a page, that page
 * @param locator says what is at a URL
 * @param links the targets of the {@code hrefs} of those pages for which the source had to resolve
 *     them
 */
public record Snapshot(
    String name,
    String source,
    WebUrl base,
    WebUrl start,
    Spool spool,
    Map<WebUrl, Long> pages,
    List<WebUrl> redirects,
    Map<WebUrl, WebUrl> copies,
    Function<WebUrl, Target> locator,
    Coverage coverage,
    Problems problems,
    Map<WebUrl, List<Optional<WebUrl>>> links) {
  public Snapshot(
      String name,
      String source,
      WebUrl base,
      WebUrl start,
      Spool spool,
      Map<WebUrl, Long> pages,
      List<WebUrl> redirects,
      Map<WebUrl, WebUrl> copies,
      Function<WebUrl, Target> locator,
      Coverage coverage,
      Problems problems) {
    this(
        name, source, base, start, spool, pages, redirects, copies, locator, coverage, problems,
        Map.of());
  }

  public Snapshot withLinks(Map<WebUrl, List<Optional<WebUrl>>> newLinks) {
    return new Snapshot(
        name, source, base, start, spool, pages, redirects, copies, locator, coverage, problems,
        newLinks);
  }

  public Snapshot with(Function<WebUrl, Target> newLocator, Problems newProblems) {
    return new Snapshot(
        name,
        source,
        base,
        start,
        spool,
        pages,
        redirects,
        copies,
        newLocator,
        coverage,
        newProblems,
        links);
  }

  /** The home page: the one that the user named by URL or path, else the start, if it is a page. */
  public Optional<String> home(@Nullable String named) {
    if (named == null) {
      return pageAt(start);
    }
    List<String> urls = pages.keySet().stream().map(WebUrl::toString).toList();
    var names =
        new PageNames<String>(
            base.toString(), url -> WebUrl.parse(url).flatMap(this::pageAt), () -> urls);
    return Optional.of(
        names.find(named).orElseThrow(() -> PageNames.unknown(named, base.toString(), urls)));
  }

  private Optional<String> pageAt(WebUrl url) {
    return end(url).filter(Target.Page.class::isInstance).map(Target::url);
  }

  /** What is at the end of a URL's redirects, if they end. */
  public Optional<Target> end(WebUrl url) {
    return RedirectChain.end(
        locator.apply(url),
        at ->
            at instanceof Target.Resource resource
                ? Optional.ofNullable(resource.redirectsTo()).map(locator)
                : Optional.empty());
  }
}
