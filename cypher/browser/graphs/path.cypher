CALL lsg.path($site, $from, $to, {via: $via}) YIELD url
MATCH (page:Lsg {site: $site, url: url})
WITH collect(page) AS pages
UNWIND range(0, size(pages) - 1) AS step
WITH pages[step] AS page, pages[step + 1] AS next
OPTIONAL MATCH way = (page)-[:LINKS_TO]->(next)
RETURN page, way
