package lsg.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import lsg.graph.Checkpoint;
import lsg.insight.audit.PageNotes;
import lsg.insight.blogs.Blogs;
import lsg.insight.blogs.PageSigns;
import lsg.model.page.PageContent;
import lsg.model.page.PageFacts;
import lsg.model.site.BlockRule;
import lsg.model.site.Fetched;
import lsg.model.site.HintReader;
import lsg.model.site.Site;
import lsg.model.site.SiteInput;
import lsg.model.site.Urls;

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
    var hints = new HintReader();
    var notes = new PageNotes(urls);
    IntFunction<Supplier<PageContent>> pages =
        id -> {
          Supplier<PageContent> stored = input.pages().apply(id);
          return () -> {
            PageContent page = stored.get();
            blogs.add(
                id,
                PageSigns.of(
                    urls.url(id), page, at -> urls.isInternal(page.targets().get(at)), hints),
                urls::pageBehind);
            facts.set(id, page.facts().brief());
            notes.add(id, page);
            return page;
          };
        };
    Site site = Site.of(urls, pages, rule, executor, checkpoint);
    notes.finish(
        id -> {
          checkpoint.check();
          return input.pages().apply(id).get();
        });
    return new LoadedSite(site, input.fetched(), blogs, facts, notes);
  }
}
