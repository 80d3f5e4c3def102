// The best-ranked pages of a subsite that are in none of its children.
MATCH (:Lsg {site: $site, id: $subsite})<-[:IN_SUBSITE]-(page)
WITH page ORDER BY page.pageRank DESC, page.url LIMIT 1000
RETURN page.url AS url, page.title AS title, page.kind AS kind, page.depth AS depth
