// The twenty pages with the highest PageRank over links in content alone.
CALL lsg.revision($site) YIELD revision
MATCH (page:Lsg:Page {site: $site})
RETURN page.url AS url, page.editorialRank AS rank
ORDER BY round(rank, 9) DESC, url LIMIT 20
