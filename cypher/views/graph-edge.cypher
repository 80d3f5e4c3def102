// The links behind one edge of a folded graph.
CALL lsg.overview($site, {subsite: $subsite, view: $view, parts: $parts, edge: $edge, links: 1000}) YIELD edges
UNWIND [edge IN edges WHERE edge.id = $edge][0].links AS link
RETURN link.from AS from, link.page AS page, link.to AS to
