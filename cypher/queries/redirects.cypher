// Every redirect.
CALL lsg.revision($site) YIELD revision
MATCH (from:Lsg:Resource {site: $site})-[:REDIRECTS_TO]->(to)
RETURN from.url AS from, from.status AS status, to.url AS to
ORDER BY from
