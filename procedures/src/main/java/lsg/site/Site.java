package lsg.site;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.ObjectOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import lsg.graph.Checkpoint;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.page.Outline;

/**
 * A site as the analysis sees it. Links are numbered in page and then document order, and cost
 * eight bytes each: a target and a shared text.
 *
 * @param letters for each page, the letters and digits outside its links
 * @param links from each page to the targets of all its links, after redirects
 * @param redirected for each link that is redirected, the URL that it names
 * @param texts the anchor text of each link
 * @param paths the DOM paths that occurrences refer to
 * @param occurrences the blocks on each page, in the order of their links
 */
public record Site(
    Urls urls,
    List<String> titles,
    int[] letters,
    IntGraph links,
    Int2IntMap redirected,
    List<String> texts,
    LinkTraits traits,
    List<String> paths,
    List<Occurrence> occurrences) {

  /** A stored page: {@code targets} are the URLs that the outline's links refer to by index. */
  public record Page(String title, List<String> targets, Outline outline) {}

  /** Is told of a link. */
  public interface LinkVisitor {
    void visit(int page, int link, int target);
  }

  /** Reads each page once, in order, and keeps none of them. */
  public static Site of(Urls urls, IntFunction<Page> pages, BlockRule rule, Checkpoint checkpoint) {
    List<String> titles = new ArrayList<>();
    int[] letters = new int[urls.pageCount()];
    List<String> texts = new ArrayList<>();
    var knownTexts = new ObjectOpenHashSet<String>();
    Map<String, Integer> paths = new LinkedHashMap<>();
    List<Occurrence> occurrences = new ArrayList<>();
    var traits = new LinkTraits();
    var redirected = new Int2IntOpenHashMap();
    IntFunction<int[]> read =
        id -> {
          checkpoint.check();
          Page page = pages.apply(id);
          titles.add(page.title());
          letters[id] =
              page.outline().boxes().isEmpty() ? 0 : page.outline().boxes().get(0).letters();
          int[] named = page.targets().stream().mapToInt(urls::id).toArray();
          int[] table = Arrays.stream(named).map(urls::destination).toArray();
          // A target is unknown if a user has deleted its node.
          Outline outline =
              Arrays.stream(table).anyMatch(target -> target == Urls.UNKNOWN)
                  ? page.outline().without(target -> table[target] == Urls.UNKNOWN)
                  : page.outline();
          int[] targets = new int[outline.anchors().size()];
          Arrays.setAll(targets, link -> table[outline.anchors().get(link).target()]);
          int first = texts.size();
          traits.add(outline, id, targets);
          for (int link = 0; link < targets.length; link++) {
            int written = named[outline.anchors().get(link).target()];
            if (written != targets[link]) {
              redirected.put(first + link, written);
            }
          }
          outline.anchors().forEach(anchor -> texts.add(knownTexts.addOrGet(anchor.text())));
          for (Span span : rule.spans(outline, targets)) {
            String path = outline.path(outline.commonBox(span.from(), span.to() - 1));
            int pathId = paths.computeIfAbsent(path, unused -> paths.size());
            occurrences.add(new Occurrence(id, pathId, first + span.from(), first + span.to()));
          }
          return targets;
        };
    IntGraph links = IntGraph.of(urls.pageCount(), read);
    return new Site(
        urls,
        titles,
        letters,
        links,
        redirected,
        texts,
        traits,
        List.copyOf(paths.keySet()),
        occurrences);
  }

  public int pageCount() {
    return urls.pageCount();
  }

  public int[] linksOn(int page) {
    int[] own = new int[links.degree(page)];
    Arrays.setAll(own, at -> links.start(page) + at);
    return own;
  }

  /** Visits the links that lead from one page to another. */
  public void forEachLinkBetweenPages(LinkVisitor visitor) {
    for (int page = 0; page < links.size(); page++) {
      for (int link = links.start(page); link < links.end(page); link++) {
        int target = links.target(link);
        if (target != page && target < links.size()) {
          visitor.visit(page, link, target);
        }
      }
    }
  }

  /** The set of the targets of some links. */
  public int[] targetsOf(int[] someLinks) {
    int[] targets = new int[someLinks.length];
    Arrays.setAll(targets, at -> links.target(someLinks[at]));
    return IntSets.of(targets);
  }

  /** A page's title, or its URL if it has none. */
  public String name(int page) {
    return titles.get(page).isEmpty() ? urls.url(page) : titles.get(page);
  }
}
