package lsg.ingest.source;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import lsg.model.page.Outline;
import lsg.model.page.PageCodec;
import lsg.model.page.PageContent;
import lsg.model.site.Fetched;
import lsg.model.site.SiteInput;
import org.apache.commons.io.function.Uncheck;

/** Hands what a source has read straight to the analysis, with no store between them. */
public final class SnapshotInput {
  private SnapshotInput() {}

  /**
   * Resolves every link, on this thread and the executor's, and leaves the outlines in the spool.
   */
  public static SiteInput of(Snapshot snapshot, Executor executor) {
    var resolver = new LinkResolver(snapshot);
    var builder = new SiteInput.Builder();
    Map<String, LinkResolver.Linked> pages = new HashMap<>();
    Spool spool = snapshot.spool();
    resolver.forEach(
        executor,
        (page, document) -> Map.entry(page, document.traits().links()),
        page -> {
          pages.put(page.getKey().url(), page.getKey());
          builder.expectLinks(page.getValue());
        });
    pages.keySet().forEach(builder::addPage);
    resolver
        .resources()
        .forEach(
            (url, resource) ->
                builder.addResource(
                    url,
                    new Fetched.Resource(
                        resource.kind(),
                        Objects.requireNonNullElse(resource.status(), Fetched.Resource.NOT_ASKED),
                        snapshot.coverage().isListed(url))));
    resolver.redirects().forEach(builder::addRedirect);
    Stream.concat(pages.keySet().stream(), resolver.resources().keySet().stream())
        .filter(resolver::inSitemap)
        .forEach(builder::markInSitemap);
    return builder.build(
        snapshot.base().toString(),
        !snapshot.coverage().limits().isEmpty(),
        url -> () -> content(requireNonNull(pages.get(url)), spool));
  }

  private static PageContent content(LinkResolver.Linked page, Spool spool) {
    Outline outline = PageCodec.decode(Uncheck.apply(spool::outline, page.position()));
    return new PageContent(page.title(), page.targets(), outline, page.annotations(), page.facts());
  }
}
