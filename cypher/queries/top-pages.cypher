// The twenty pages with the highest PageRank.
CALL lsg.revision($site) YIELD revision
MATCH (page:Lsg:Page {site: $site})
RETURN page.url AS url, page.pageRank AS rank
ORDER BY round(rank, 9) DESC, url LIMIT 20
