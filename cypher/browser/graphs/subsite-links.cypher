MATCH way = (subsite:Lsg:Subsite {site: $site, method: 'nested'})<-[:IN_SUBSITE]-(from)
  -[:LINKS_TO {template: false}]->(to)-[:IN_SUBSITE]->(other {method: 'nested'})
WHERE other <> subsite
RETURN way ORDER BY to.pageRank DESC, from.url LIMIT 25
