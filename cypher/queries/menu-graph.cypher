// Which menus lead to which, with the number of links between their targets.
CALL lsg.revision($site) YIELD revision
MATCH (from:Lsg:Structural {site: $site})-[edge:LEADS_TO]->(to)
WHERE from <> to AND NOT 'in-page-contents' IN [from.role, to.role]
RETURN from.name AS from, to.name AS to, edge.weight AS weight
ORDER BY weight DESC, from, to LIMIT 100
