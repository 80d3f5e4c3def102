// The top subsites of each site, with the menus and trails that made them. Best seen as a graph.
MATCH (site:LsgSite {state: 'ready'})
MATCH (top:Lsg:Subsite {site: site.name, method: 'nested'})
WHERE NOT (top)-[:PART_OF]->()
WITH top ORDER BY top.site
WITH top, COLLECT {
  MATCH (part)-[:PART_OF]->(top)
  RETURN part ORDER BY part.size DESC, part.name LIMIT 12
} AS parts
UNWIND [top] + parts AS subsite
RETURN subsite, [up = (subsite)-[:PART_OF]->() | up] AS partOf, COLLECT {
  MATCH why = (subsite)-[evidence:EVIDENCE]->(block) WHERE NOT block:Isolated
  RETURN why ORDER BY evidence.pages DESC, block.id LIMIT 1
} AS menus
LIMIT 60
