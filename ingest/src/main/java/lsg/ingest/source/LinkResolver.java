package lsg.ingest.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import lsg.ingest.html.Document;
import lsg.ingest.html.DocumentTraits;
import lsg.ingest.html.LinkTargets;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Annotations;
import lsg.model.page.Asset;
import lsg.model.page.PageCodec;
import lsg.model.page.PageFacts;
import lsg.model.page.ResourceKind;
import lsg.threads.OrderedJobs;
import org.jspecify.annotations.Nullable;

/** Turns the links of a snapshot's pages into the URLs of nodes, and collects the resources met. */
public final class LinkResolver {
  /**
   * A page with the URLs of its targets, and its outline, annotations and facts as they are stored.
   */
  public record Resolved(
      String url,
      String title,
      List<String> targets,
      byte[] outline,
      byte @Nullable [] annotations,
      byte[] facts,
      DocumentTraits traits) {}

  /**
   * The same before it is encoded. Its outline, which is still in the spool, may have links whose
   * target is {@link #DROPPED}.
   */
  record Linked(
      String url,
      String title,
      long position,
      List<String> targets,
      Annotations annotations,
      PageFacts facts) {}

  private static final String DROPPED = "";

  private final Snapshot snapshot;

  private final Map<String, Target.Resource> resources = new ConcurrentSkipListMap<>();
  private final Map<String, String> redirects = new ConcurrentSkipListMap<>();

  private final Map<WebUrl, String> located = new ConcurrentHashMap<>();
  private final LinkTargets<String> nodes = new LinkTargets<>(url -> Optional.of(locate(url)));
  private final LinkTargets<Asset> assets = new LinkTargets<>(this::asset);

  private final Set<String> inSitemap = new HashSet<>();

  public LinkResolver(Snapshot snapshot) {
    this.snapshot = snapshot;
    snapshot
        .copies()
        .forEach(
            (copy, page) -> {
              // The status tells a copy from a real redirect.
              note(new Target.Resource(copy.toString(), ResourceKind.REDIRECT, 200, page));
              redirects.put(copy.toString(), page.toString());
            });
    snapshot.redirects().forEach(this::locate);
    Optional.ofNullable(snapshot.coverage().crawl())
        .ifPresent(crawl -> crawl.asked().forEach(this::locate));
    for (WebUrl url : snapshot.coverage().sitemap()) {
      mention(url).ifPresent(inSitemap::add);
    }
  }

  /**
   * Calls {@code prepare} on any thread, and then {@code action} on this one, in the order of
   * paths.
   */
  public <T> void forEachPage(
      Executor executor, Function<Resolved, T> prepare, Consumer<T> action) {
    forEach(executor, (page, document) -> prepare.apply(encoded(page, document)), action);
  }

  /** As {@link #forEachPage}, but nothing is encoded. */
  <T> void forEach(Executor executor, BiFunction<Linked, Document, T> prepare, Consumer<T> action) {
    List<Map.Entry<WebUrl, Long>> pages = new ArrayList<>(snapshot.pages().entrySet());
    pages.sort(
        Map.Entry.comparingByKey(Comparator.comparing(WebUrl::path).thenComparing(WebUrl::query)));
    try (var prepared =
        new OrderedJobs<T>(
            executor,
            pages.size(),
            at ->
                () -> {
                  long position = pages.get(at).getValue();
                  Document document = snapshot.spool().document(position);
                  return prepare.apply(
                      resolve(pages.get(at).getKey(), document, position), document);
                })) {
      pages.forEach(unused -> action.accept(prepared.next()));
    }
  }

  /** Whether the site's sitemaps list a node's URL, or another spelling of it. */
  public boolean inSitemap(String url) {
    return inSitemap.contains(url);
  }

  /** The targets that are not pages, sorted by URL. Complete once every page has been visited. */
  public Map<String, Target.Resource> resources() {
    return resources;
  }

  /** For each resource that redirects, the URL of the next node. */
  public Map<String, String> redirects() {
    return redirects;
  }

  private static Resolved encoded(Linked page, Document document) {
    byte[] outline = document.outline();
    if (page.targets().contains(DROPPED)) {
      outline =
          PageCodec.encode(
              PageCodec.decode(outline).without(at -> page.targets().get(at).equals(DROPPED)));
    }
    return new Resolved(
        page.url(),
        page.title(),
        page.targets(),
        PageCodec.compressed(outline),
        page.annotations().encode(),
        PageCodec.compressed(page.facts().encode()),
        document.traits());
  }

  private Linked resolve(WebUrl url, Document document, long position) {
    WebUrl base = document.baseAt(url);
    Function<String, Optional<String>> nodeAt = nodes.from(base);
    List<Optional<WebUrl>> known = snapshot.links().get(url);
    String[] targets = new String[document.hrefs().size()];
    for (int at = 0; at < targets.length; at++) {
      targets[at] =
          targetOf(
              known == null
                  ? nodeAt.apply(document.hrefs().get(at))
                  : known.get(at).map(this::locate),
              url);
    }
    Annotations annotations =
        document
            .annotations()
            .resolved(href -> nodeAt.apply(href).filter(target -> !target.equals(DROPPED)));
    Function<String, Optional<String>> mentions = href -> base.resolve(href).flatMap(this::mention);
    var facts =
        new PageFacts(
            document.facts().head().resolved(mentions),
            document
                .facts()
                .body()
                .resolved(
                    href ->
                        base.resolve(href)
                            .map(snapshot.locator())
                            .filter(LinkResolver::fits)
                            .map(Target::url)),
            document.facts().assets().stream()
                .map(Asset::url)
                .filter(WebUrl::hasPath)
                .map(assets.from(base))
                .flatMap(Optional::stream)
                .distinct()
                .toList());
    return new Linked(
        url.toString(), document.title(), position, List.of(targets), annotations, facts);
  }

  /**
   * The URL of what a sitemap or a page's head names. It gets a node only if its status is known.
   */
  private Optional<String> mention(WebUrl url) {
    Target target = snapshot.locator().apply(url);
    boolean node = !(target instanceof Target.Resource resource) || resource.status() != null;
    return fits(target) ? Optional.of(node ? locate(url) : target.url()) : Optional.empty();
  }

  /** Empty for what is on another host. An asset gets no node. */
  private Optional<Asset> asset(WebUrl url) {
    Target named = snapshot.locator().apply(url);
    if (!(named instanceof Target.Resource first)
        || first.kind() == ResourceKind.EXTERNAL
        || !fits(first)) {
      return Optional.empty();
    }
    Target end = first.redirectsTo() == null ? first : snapshot.end(url).orElse(null);
    Integer status = end instanceof Target.Resource last ? last.status() : null;
    return Optional.of(new Asset(first.url(), Objects.requireNonNullElse(status, Asset.UNKNOWN)));
  }

  /** Counts a link that is dropped. */
  private String targetOf(Optional<String> link, WebUrl page) {
    String target = link.orElse(DROPPED);
    if (target.equals(DROPPED)) {
      snapshot
          .problems()
          .add(link.isEmpty() ? Problem.INVALID_LINK : Problem.LONG_LINK, "on " + page);
    }
    return target;
  }

  /** The URL of the node for a link. Notes it, and those it redirects to, if they are resources. */
  public String locate(WebUrl url) {
    String known = located.get(url);
    return known != null ? known : located.computeIfAbsent(url, this::follow);
  }

  private String follow(WebUrl url) {
    Target first = snapshot.locator().apply(url);
    if (!fits(first)) {
      return DROPPED;
    }
    Target at = first;
    while (at instanceof Target.Resource resource
        && note(resource)
        && resource.redirectsTo() != null) {
      at = snapshot.locator().apply(resource.redirectsTo());
      if (!fits(at)) {
        break;
      }
      redirects.put(resource.url(), at.url());
    }
    return first.url();
  }

  /**
   * Returns whether its URL is new. If two spellings of one URL disagree, the order of meeting them
   * decides nothing.
   */
  private boolean note(Target.Resource resource) {
    Target.Resource known = resources.putIfAbsent(resource.url(), resource);
    if (known != null && known.kind() != resource.kind()) {
      resources.merge(
          resource.url(),
          resource,
          BinaryOperator.minBy(Comparator.comparing(Target.Resource::kind)));
    }
    return known == null;
  }

  private static boolean fits(Target target) {
    return target.url().length() <= WebUrl.MAX_LENGTH;
  }
}
