package lsg.store.results;

import lsg.analysis.Analysis;

/** An analysis of a stored site, with what is needed to write it. */
record SiteResults(StoredSite stored, Analysis analysis, PagePlaces places) {
  SiteResults(StoredSite stored, Analysis analysis) {
    this(stored, analysis, new PagePlaces(analysis));
  }
}
