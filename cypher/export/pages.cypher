// The pages and the links between them: first the nodes, then the edges.
MATCH (page:Lsg:Page {site: $site})
MATCH (page)-[:IN_SUBSITE]->(subsite {method: 'nested'})
RETURN page.url AS id, page.title AS label, page.depth AS depth, page.pageRank AS pageRank,
  page.editorialRank AS editorialRank, subsite.name AS subsite, subsite.id AS subsiteId
ORDER BY id;
MATCH (from:Lsg:Page {site: $site})-[link:LINKS_TO]->(to:Lsg:Page)
RETURN from.url AS source, to.url AS target, link.count AS weight, link.template AS template;
