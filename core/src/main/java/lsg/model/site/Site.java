package lsg.model.site;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executor;
import lsg.graph.Checkpoint;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.page.PageContent;

/**
 * A site as the analysis sees it. Links are numbered in page and then document order, and cost
 * eight bytes each: a target and a shared text.
 *
 * @param features for each page, what is kept of it besides its links
 * @param links from each page to the targets of all its links, after redirects
 * @param redirected for each link that is redirected, the URL that it names
 * @param texts the anchor text of each link
 * @param paths the DOM paths that occurrences refer to
 * @param occurrences the blocks on each page, in the order of their links
 */
public record Site(
    Urls urls,
    List<String> titles,
    List<PageFeatures> features,
    IntGraph links,
    Int2IntMap redirected,
    List<String> texts,
    LinkTraits traits,
    LinkNesting nesting,
    List<String> paths,
    List<Occurrence> occurrences) {

  /** Is told of a link. */
  public interface LinkVisitor {
    void visit(int page, int link, int target);
  }

  /** Is shown each page while it is decoded, on any thread. */
  public interface PageVisitor {
    /** {@code targets} has the number of each of the page's targets. */
    void visit(int id, PageContent page, int[] targets, HintReader.OfPage hints);
  }

  /** Reads each page once, and keeps none of them. */
  public static Site of(
      SiteInput input,
      BlockRule rule,
      PageVisitor visitor,
      Executor executor,
      Checkpoint checkpoint) {
    return new SiteBuilder(input, rule, visitor, executor, checkpoint).build();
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
