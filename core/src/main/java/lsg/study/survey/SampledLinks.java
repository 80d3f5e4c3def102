package lsg.study.survey;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import lsg.insight.blogs.PageSigns;
import lsg.model.page.PageContent;
import lsg.model.site.HintReader;

/**
 * What a survey keeps of a page's links, which are counted by their distinct targets.
 *
 * @param cites the other domains that it links to, in order
 */
public record SampledLinks(
    String domain, int intraLinks, int interLinks, List<String> cites, PageSigns signs) {
  /** {@code domains} has the registered domain of each of the page's targets. */
  public static SampledLinks of(
      String url, String domain, PageContent page, List<String> domains, HintReader hints) {
    Set<String> seen = new HashSet<>(Set.of(url));
    List<String> linked =
        IntStream.range(0, domains.size())
            .filter(at -> seen.add(page.targets().get(at)))
            .mapToObj(domains::get)
            .toList();
    List<String> cited = linked.stream().filter(other -> !other.equals(domain)).toList();
    return new SampledLinks(
        domain,
        linked.size() - cited.size(),
        cited.size(),
        cited.stream().distinct().sorted().toList(),
        PageSigns.of(url, page, at -> domains.get(at).equals(domain), hints));
  }
}
