package lsg.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import lsg.graph.Checkpoint;
import lsg.insight.audit.PageNotes;
import lsg.insight.blogs.Blogs;
import lsg.insight.blogs.PageSigns;
import lsg.model.page.PageFacts;
import lsg.model.site.BlockRule;
import lsg.model.site.DatedUrl;
import lsg.model.site.Fetched;
import lsg.model.site.Site;
import lsg.model.site.SiteInput;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;

/**
 * A site in memory, with all that the analysis needs of its pages. The pages themselves are not
 * kept.
 *
 * @param facts for each page, its {@link PageFacts#brief}
 */
public record LoadedSite(
    Site site, Fetched fetched, Blogs blogs, List<PageFacts> facts, PageNotes notes) {
  /** Reads each page once, on this thread and the executor's. */
  public static LoadedSite of(
      SiteInput input, BlockRule rule, Executor executor, Checkpoint checkpoint) {
    Urls urls = input.urls();
    var blogs = new Blogs(urls.pageCount());
    List<PageFacts> facts = Arrays.asList(new PageFacts[urls.pageCount()]);
    // Many pages link to one URL. Two threads may both fill a place, with the same value.
    @Nullable DatedUrl[] dates = new DatedUrl[urls.size()];
    IntFunction<DatedUrl> dateOf =
        url ->
            Objects.requireNonNullElseGet(
                dates[url], () -> dates[url] = DatedUrl.of(urls.url(url)));
    var notes = new PageNotes(urls);
    Site.PageVisitor visitor =
        (id, page, targets, hints) -> {
          IntPredicate own = at -> urls.isInternal(targets[at]);
          blogs.add(
              id,
              PageSigns.of(urls.url(id), page, own, at -> dateOf.apply(targets[at]), hints),
              urls::pageBehind);
          facts.set(id, page.facts().brief());
          notes.add(id, page);
        };
    Site site = Site.of(input, rule, visitor, executor, checkpoint);
    notes.finish(
        id -> {
          checkpoint.check();
          return input.pages().apply(id).get();
        });
    return new LoadedSite(site, input.fetched(), blogs, facts, notes);
  }
}
