package lsg.study.survey;

import lsg.Labelled;

/** The paper's four classes of pages, and their union. */
enum PageClass implements Labelled {
  ALL,
  HOME,
  NON_HOME,
  BLOG_HOME,
  BLOG_NON_HOME;

  static PageClass of(SampledPage page, BlogRule rule) {
    if (rule.isBlog(page)) {
      return page.home() ? BLOG_HOME : BLOG_NON_HOME;
    }
    return page.home() ? HOME : NON_HOME;
  }
}
