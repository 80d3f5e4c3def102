package lsg.study.survey;

import java.util.List;
import java.util.Locale;

/**
 * A page of a survey. Links are counted by their distinct targets.
 *
 * @param domain its registered domain, which stands for its site
 * @param home whether its URL is that of a home page
 * @param namedBlog whether "blog" is in its URL or title
 * @param blog whether it has the structure of a blog
 * @param cites the other domains that it links to
 */
public record SampledPage(
    String domain,
    boolean home,
    boolean namedBlog,
    boolean blog,
    int intraLinks,
    int interLinks,
    List<String> cites) {
  /** The paper's test for a blog. */
  public static boolean isNamedBlog(String url, String title) {
    return (url + " " + title).toLowerCase(Locale.ROOT).contains("blog");
  }
}
