package lsg.study.survey;

import lsg.Labelled;
import lsg.insight.blogs.BlogFilter;

/** The ways of telling a blog's page. */
public enum BlogRule implements Labelled {
  /** The paper's: "blog" is in the URL or the title. */
  WORD,
  STRUCTURE;

  /** Its name in a configuration map. */
  public static final String KEY = "blogRule";

  /** The paper's tables are repeated by its rule, but blogs are left out by the better one. */
  public static BlogRule defaultFor(BlogFilter filter) {
    return filter == BlogFilter.INCLUDE ? WORD : STRUCTURE;
  }

  public boolean isBlog(SampledPage page) {
    return this == WORD ? page.namedBlog() : page.blog();
  }
}
