package lsg.insight.audit;

import lsg.Labelled;

/** The kinds of finding, in the order in which they are reported. */
public enum Check implements Labelled {
  BROKEN_LINK(Severity.ERROR),
  SOFT_404(Severity.ERROR),
  LISTED_URL(Severity.ERROR),
  REDIRECTED_LINK(Severity.WARNING),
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

  public Severity severity() {
    return severity;
  }
}
