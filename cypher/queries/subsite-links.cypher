// How many links in content lead from each subsite to each other one.
CALL lsg.subsites($site) YIELD id, name
MATCH (subsite:Lsg {site: $site, id: id})<-[:IN_SUBSITE]-()-[link:LINKS_TO {template: false}]->()
  -[:IN_SUBSITE]->(other {method: 'nested'})
WHERE other <> subsite
RETURN name AS from, other.name AS to, sum(link.count) AS links
ORDER BY links DESC, from, to
