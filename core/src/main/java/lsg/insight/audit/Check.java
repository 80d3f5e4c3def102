package lsg.insight.audit;

import lsg.Labelled;

/** The kinds of finding that users choose among. */
public enum Check implements Labelled {
  BROKEN_LINK(Severity.ERROR),
  SOFT_404(Severity.ERROR),
  MISSING_ASSET(Severity.ERROR),
  LISTED_URL(Severity.ERROR),
  BROKEN_FRAGMENT(Severity.WARNING),
  REDIRECT_CHAIN(Severity.WARNING),
  REDIRECTED_LINK(Severity.WARNING),
  BAD_CANONICAL(Severity.WARNING),
  BROKEN_HREFLANG(Severity.WARNING),
  NOINDEX_IN_MENU(Severity.WARNING),
  ORPHAN(Severity.WARNING),
  DEAD_END(Severity.WARNING),
  NO_WAY_BACK(Severity.WARNING),
  MENU_VARIANT(Severity.WARNING),
  AMBIGUOUS_LABEL(Severity.WARNING),
  PARTIAL_IMPORT(Severity.NOTICE),
  UNCHECKED(Severity.NOTICE),
  NOT_IN_SITEMAP(Severity.NOTICE),
  DEEP_PAGE(Severity.NOTICE),
  NOT_IN_MENUS(Severity.NOTICE),
  NO_EDITORIAL_LINK(Severity.NOTICE);

  private final Severity severity;

  Check(Severity severity) {
    this.severity = severity;
  }

  /** That of its gravest findings. */
  public Severity severity() {
    return severity;
  }

  /** False for those that too often report what a site means to do. */
  boolean isOnByDefault() {
    return this != MENU_VARIANT && this != AMBIGUOUS_LABEL;
  }
}
