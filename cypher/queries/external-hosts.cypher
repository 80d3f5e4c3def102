// The other hosts that the site links to.
CALL lsg.revision($site) YIELD revision
MATCH (page)-[:LINKS_TO]->(target:Lsg:Resource {site: $site, kind: 'external'})
RETURN split(target.url, '/')[2] AS host, count(DISTINCT page) AS pages
ORDER BY pages DESC, host
