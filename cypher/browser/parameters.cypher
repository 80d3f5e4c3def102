// Values with which the guide's queries have something to show. Browser's :param takes one line,
// so this has no further comments, and no braces.
MATCH (stored:LsgSite) WHERE stored.state = 'ready'
WITH min(stored.name) AS site, max(stored.name) AS other
MATCH (start:Lsg:Page) WHERE start.site = site
WITH site, other, start ORDER BY start.depth, start.pageRank DESC LIMIT 1
MATCH (inner:Lsg:Page) WHERE inner.site = site
WITH site, other, start, inner
ORDER BY inner.title = '', abs(inner.depth - 2), inner.pageRank DESC LIMIT 1
RETURN site, inner.url AS page, start.url AS from, inner.url AS to, 'any' AS via,
  inner.title AS words, site AS old, other AS new
