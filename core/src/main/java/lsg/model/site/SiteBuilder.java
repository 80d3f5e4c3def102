package lsg.model.site;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.ObjectOpenHashSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import lsg.graph.Checkpoint;
import lsg.graph.IntGraph;
import lsg.model.page.PageContent;
import lsg.threads.OrderedJobs;

/** Works on pages side by side, and numbers what they hold in the order of the pages. */
final class SiteBuilder {
  private final Urls urls;
  private final int links;
  private final Checkpoint checkpoint;
  private final OrderedJobs<PageLinks> pages;
  private final List<String> titles = new ArrayList<>();
  private final List<PageFeatures> features = new ArrayList<>();
  private final LinkNesting nesting;
  private final Int2IntMap redirected = new Int2IntOpenHashMap();
  private final List<String> texts;
  private final ObjectOpenHashSet<String> knownTexts = new ObjectOpenHashSet<>();
  private final LinkTraits.Builder traits;
  private final Map<String, Integer> paths = new LinkedHashMap<>();
  private final Occurrences occurrences = new Occurrences();

  SiteBuilder(
      SiteInput input,
      BlockRule rule,
      Site.PageVisitor visitor,
      Executor executor,
      Checkpoint checkpoint) {
    urls = input.urls();
    links = input.links();
    nesting = new LinkNesting(links);
    texts = new ArrayList<>(links);
    traits = new LinkTraits.Builder(links);
    this.checkpoint = checkpoint;

    var hints = new HintReader();
    pages =
        new OrderedJobs<>(
            executor,
            urls.pageCount(),
            id -> {
              Supplier<PageContent> page = input.pages().apply(id);
              return () -> PageLinks.of(id, page.get(), urls, rule, hints, visitor);
            });
  }

  Site build() {
    try (pages) {
      IntGraph graph = IntGraph.of(urls.pageCount(), links, id -> add(id, pages.next()));
      occurrences.trim();
      return new Site(
          urls,
          titles,
          features,
          graph,
          redirected,
          texts,
          traits.build(texts),
          nesting,
          List.copyOf(paths.keySet()),
          occurrences);
    }
  }

  /** Returns the targets of the page's links. */
  private int[] add(int id, PageLinks page) {
    checkpoint.check();
    titles.add(knownTexts.addOrGet(page.title()));
    features.add(page.features());
    nesting.add(page.nesting());
    traits.add(page.traits());
    int first = texts.size();
    for (int link = 0; link < page.targets().length; link++) {
      texts.add(knownTexts.addOrGet(page.texts().get(link)));
      if (page.named()[link] != page.targets()[link]) {
        redirected.put(first + link, page.named()[link]);
      }
    }
    for (int at = 0; at < page.spans().size(); at++) {
      Span span = page.spans().get(at);
      int path = paths.computeIfAbsent(page.paths().get(at), unused -> paths.size());
      occurrences.add(new Occurrence(id, path, first + span.from(), first + span.to()));
    }
    return page.targets();
  }
}
