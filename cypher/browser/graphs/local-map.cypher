CALL lsg.context($site, $page) YIELD url, siblings, children
UNWIND [url] + [page IN siblings + children | page.url] AS near
MATCH way = (:Lsg {site: $site, url: near})-[:CHILD_OF*0..1]->()
RETURN way
