MATCH way = (from:Lsg:Structural {site: $site})-[edge:LEADS_TO]->(to)
WHERE from <> to AND NOT 'in-page-contents' IN [from.role, to.role]
RETURN way ORDER BY edge.weight DESC, from.id, to.id LIMIT 50
