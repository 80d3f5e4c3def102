package lsg.ingest.crawl;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.ingest.archive.WarcLog;
import lsg.ingest.capture.Capture;
import lsg.ingest.capture.CapturedSite;
import lsg.ingest.capture.Soft404s;
import lsg.ingest.fetch.FetchPolicy;
import lsg.ingest.fetch.Fetcher;
import lsg.ingest.fetch.Login;
import lsg.ingest.fetch.Network;
import lsg.ingest.render.Renderer;
import lsg.ingest.source.Coverage;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Problems;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Source;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;

/** Reads a site from its server. */
public final class Crawl implements Source {
  private final Plan plan;
  private final Journal journal;
  private final Problems problems = new Problems();
  private String source = "";

  /** Takes up the journal that earlier crawls have left in a folder, if there is one. */
  public Crawl(Plan plan, @Nullable Path journals) throws IOException {
    this.plan = plan;
    journal = Journal.open(journals, plan);
  }

  /** A crawl from one URL with the command line's defaults, which keeps nothing on disk. */
  public static Crawl from(WebUrl start, Network network) throws IOException {
    return new Crawl(
        new Plan(
            new Seeds(List.of(start), List.of(), false),
            Bounds.DEFAULT,
            FetchPolicy.POLITE,
            Login.none(start),
            network,
            null,
            null,
            true),
        null);
  }

  @Override
  public List<Snapshot> read(Progress progress, Consumer<String> notes) throws IOException {
    journal.announce(notes);
    try (WarcLog warc = plan.openWarc(journal);
        Fetcher fetcher = fetcher(warc, notes);
        Renderer renderer =
            plan.browser() == null ? null : new Renderer(plan.browser(), fetcher, plan.policy())) {
      var visitor = new Visitor(plan, fetcher, renderer, journal);
      Snapshot snapshot = crawl(fetcher, visitor, progress, notes);
      source = snapshot.source();
      if (warc != null) {
        warc.finish(
            snapshot.pages().keySet().stream()
                .map(
                    url ->
                        url.site().equals(snapshot.base().site())
                            ? snapshot.base()
                            : url.withPath("/"))
                .collect(Collectors.toSet()));
      }
      if (visitor.unchanged() > 0) {
        notes.accept(
            Texts.count(visitor.unchanged(), "page") + " had not changed since the last crawl.");
      }
      return List.of(snapshot);
    }
  }

  private Fetcher fetcher(@Nullable WarcLog warc, Consumer<String> notes) throws IOException {
    return new Fetcher(
        plan.seeds().first(),
        plan.policy(),
        plan.login(),
        plan.network(),
        notes,
        plan.recorder(warc));
  }

  private Snapshot crawl(
      Fetcher fetcher, Visitor visitor, Progress progress, Consumer<String> notes)
      throws IOException {
    Bounds bounds = plan.bounds();
    CrawlStart start = CrawlStart.of(plan, visitor, fetcher, notes);
    WebUrl base = start.base();
    var outages = new OutageDetector(visitor, journal, plan.replace());
    var softErrors = new Soft404s(base, start.home(), journal.spool(), visitor::probe);
    for (LoadedCapture loaded : start.visits()) {
      outages.note(loaded);
    }
    var frontier = new Frontier(bounds, base);
    frontier.open(start.visits());

    var sitemaps = new SiteSitemaps(fetcher, problems);
    Set<WebUrl> listed = new LinkedHashSet<>(sitemaps.read(start.seeds().sitemaps()));
    Set<String> given = new HashSet<>();
    Stream.concat(start.seeds().pages().stream(), listed.stream())
        .forEach(
            url -> {
              seed(url, frontier);
              given.add(url.toString());
            });
    try (var traversal = new Traversal(plan, frontier, visitor, outages, softErrors, progress)) {
      traversal.run();
      // What only a sitemap lists comes last, so that a page limit leaves a connected site.
      if (bounds.sitemaps() && frontier.queued() == 0) {
        listed.addAll(sitemaps.own(base));
        if (bounds.depth() == Bounds.ANY_DEPTH) {
          listed.forEach(frontier::seed);
          traversal.run();
        }
      }
    }
    outages.finish();
    frontier.finish();

    var site =
        new CapturedSite(
            base,
            start.home(),
            url -> bounds.isOnSite(url, base),
            frontier.captures(),
            journal.spool());
    if (plan.browser() == null && site.isScriptShells()) {
      notes.accept(
          "The pages look like empty shells that scripts fill. --render runs those scripts.");
    }
    var crawled =
        new Coverage.Crawled(
            plan.reach(frontier.queued() > 0, frontier.wasTooDeep()),
            frontier.captures().entrySet().stream()
                .filter(entry -> entry.getValue().wasAsked())
                .map(Map.Entry::getKey)
                .toList(),
            given,
            site.urls(Capture::isPassingFault),
            sitemaps.inDoubt());
    Snapshot snapshot =
        site.snapshot(
                base.toString(),
                new Coverage(frontier.limits(), site.urls(Capture::isMissed), listed, crawled),
                problems)
            .withLinks(frontier.links());
    ConsentWall.checkSite(site, snapshot, plan.login().isLoggedIn());
    if (snapshot.pages().isEmpty()) {
      problems.lines().forEach(notes);
      throw new Refusal("None of the URLs leads to an HTML page under " + base + ".");
    }
    return plan.assets() ? AssetProbe.check(snapshot, plan, fetcher, progress, notes) : snapshot;
  }

  private void seed(WebUrl url, Frontier frontier) {
    if (!frontier.isInScope(url) && !frontier.has(url)) {
      problems.add(Problem.OFF_SITE, url.toString());
    }
    frontier.seed(url);
  }

  @Override
  public void stored() throws IOException {
    journal.finish(source);
  }

  @Override
  public void close() throws IOException {
    journal.close();
  }
}
